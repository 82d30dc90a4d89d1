CREATE TABLE sailplanes (registration TEXT PRIMARY KEY, name TEXT, manufacturer TEXT, seats INTEGER, wingspan REAL, empty_weight REAL, max_speed INTEGER, year_of_manufacture INTEGER);
CREATE TABLE pilots (pilot_id INTEGER PRIMARY KEY, name TEXT, badge TEXT, age INTEGER, first_solo DATE, ladder_position INTEGER);
CREATE TABLE airfields (airfield_id INTEGER PRIMARY KEY, name TEXT, surface TEXT, elevation INTEGER);
CREATE TABLE sorties (sortie_id INTEGER PRIMARY KEY, registration TEXT REFERENCES sailplanes(registration), pilot_id INTEGER REFERENCES pilots(pilot_id), launched_from INTEGER REFERENCES airfields(airfield_id), landed_at INTEGER REFERENCES airfields(airfield_id), flown_on DATE, launch_method TEXT, declared_km INTEGER, flown_km INTEGER, duration_min INTEGER);
INSERT INTO sailplanes VALUES ('G-KITE','Red Kite','Aerwerk',1,15,240,250,1998),('G-SWFT','Swift','Aerwerk',1,18,290,280,2015),('G-TUTR','Old Tutor','Slade',2,17,360,170,1972),('G-BKIT','Black Kite','Polar',2,20,410,260,2008);
INSERT INTO pilots VALUES (1,'Hal Brandon','gold',68,'1990-06-02',2),(2,'Mei Lin','diamond',47,'1985-08-15',1),(3,'Jude Farr','silver',19,'2022-05-21',3),(4,'Una Keane','silver',33,'2019-09-09',4);
INSERT INTO airfields VALUES (1,'Windrush Down','grass',250),(2,'Long Ridge','grass',430),(3,'Fenby','tarmac',10),(4,'Carter Down','tarmac',180);
INSERT INTO sorties VALUES (1,'G-KITE',1,1,1,'2023-06-10','winch',300,305,290),(2,'G-SWFT',2,1,2,'2024-07-04','aerotow',500,410,380),(3,'G-KITE',2,2,3,'2024-08-12','winch',100,120,95),(4,'G-TUTR',3,1,3,'2025-05-01','winch',50,50,70);
