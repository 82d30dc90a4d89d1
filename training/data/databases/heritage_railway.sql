CREATE TABLE loco (loco_id INTEGER PRIMARY KEY, loco_name TEXT, builder TEXT, built_yr INTEGER, restored_yr INTEGER, top_speed INTEGER, weight_t REAL, livery TEXT);
CREATE TABLE halt (halt_id INTEGER PRIMARY KEY, halt_name TEXT, platforms INTEGER, opened_yr INTEGER, has_cafe BOOLEAN);
CREATE TABLE volunteer (vol_id INTEGER PRIMARY KEY, vol_name TEXT, grade TEXT, age INTEGER, supervisor_id INTEGER REFERENCES volunteer(vol_id));
CREATE TABLE run (run_id INTEGER PRIMARY KEY, loco_id INTEGER REFERENCES loco(loco_id), driver_id INTEGER REFERENCES volunteer(vol_id), from_halt INTEGER REFERENCES halt(halt_id), to_halt INTEGER REFERENCES halt(halt_id), run_date DATE, minutes INTEGER, adults INTEGER, children INTEGER);
INSERT INTO loco VALUES (1,'Lady Maud','Hunslet',1898,1984,25,18,'green'),(2,'Goliath','Peckett',1936,2001,40,44,'black'),(3,'Lady Jane','Hunslet',1921,2015,30,22,'maroon'),(4,'Wren','Bagnall',1950,1984,45,31,'green');
INSERT INTO halt VALUES (1,'Coldwell',2,1872,1),(2,'Arden Bridge',1,1880,0),(3,'Summit',3,1904,1),(4,'Fern Bridge',1,1999,0);
INSERT INTO volunteer VALUES (1,'Alf Reed','senior',73,NULL),(2,'Mina Shah','senior',48,1),(3,'Rob Kemp','trainee',55,2),(4,'Zoe Page','trainee',21,2);
INSERT INTO run VALUES (1,1,1,1,3,'2024-04-01',50,80,35),(2,2,2,3,1,'2024-04-01',38,40,52),(3,1,2,1,2,'2024-08-10',22,66,20),(4,3,3,2,3,'2025-05-05',27,15,30);
