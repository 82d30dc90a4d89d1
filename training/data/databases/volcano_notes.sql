CREATE TABLE volcanoes (v_id INTEGER PRIMARY KEY, v_name TEXT, country TEXT, shape TEXT, summit_m INTEGER, crater_width_m INTEGER, crater_depth_m INTEGER, hazard_rank INTEGER);
CREATE TABLE eruptions (e_id INTEGER PRIMARY KEY, v_id INTEGER REFERENCES volcanoes(v_id), start_year INTEGER, duration_days INTEGER, plume_km REAL, lava_speed REAL, evacuees INTEGER, preceded_by INTEGER REFERENCES eruptions(e_id));
CREATE TABLE observatories (o_id INTEGER PRIMARY KEY, o_name TEXT, country TEXT, year_founded INTEGER, scientists INTEGER, technicians INTEGER);
CREATE TABLE monitoring (o_id INTEGER REFERENCES observatories(o_id), v_id INTEGER REFERENCES volcanoes(v_id), instrument TEXT);
INSERT INTO volcanoes VALUES (1,'Cerro Bruma','Peru','cone',5400,800,250,2),(2,'Eldhorn','Iceland','shield',1100,2000,90,3),(3,'Cerro Lento','Peru','dome',4700,200,260,4),(4,'Api Tua','Indonesia','cone',2900,600,400,1);
INSERT INTO eruptions VALUES (1,1,1902,40,12,0.5,3000,NULL),(2,1,1987,12,6,0.2,9000,1),(3,2,1961,300,3,9,200,NULL),(4,4,2010,25,17,2,70000,NULL),(5,2,2014,180,4,11,50,3);
INSERT INTO observatories VALUES (1,'Southern Watch','Peru',1988,14,9),(2,'Nordic Station','Iceland',1950,8,12),(3,'Global Watch','Italy',1912,40,25);
INSERT INTO monitoring VALUES (1,1,'seismometer'),(1,1,'camera'),(1,3,'tiltmeter'),(2,2,'seismometer'),(3,1,'satellite'),(3,2,'satellite');
