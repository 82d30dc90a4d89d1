CREATE TABLE schools (school_id INTEGER PRIMARY KEY, school TEXT, phase TEXT, head_teacher TEXT);
CREATE TABLE drivers (driver_id INTEGER PRIMARY KEY, driver TEXT, licence_year INTEGER, home_village TEXT);
CREATE TABLE routes (route_no TEXT PRIMARY KEY, route_label TEXT, school_id INTEGER REFERENCES schools(school_id), driver_id INTEGER REFERENCES drivers(driver_id), miles REAL, seats INTEGER);
CREATE TABLE pupils (pupil_id INTEGER PRIMARY KEY, pupil TEXT, year_group INTEGER, village TEXT, route_no TEXT REFERENCES routes(route_no), free_pass BOOLEAN, term_fare REAL);
INSERT INTO schools VALUES (1,'Elm Primary','primary','Mrs Oke'),(2,'Kings Academy','secondary','Mr Dale'),(3,'Brook Primary','primary','Ms Ito');
INSERT INTO drivers VALUES (1,'Al Roper',1998,'Ashby'),(2,'Bev Singh',2012,'Coton'),(3,'Col Hume',2019,'Ashby');
INSERT INTO routes VALUES ('R1','Valley Loop',1,1,12,33),('R2','Moor Road',2,2,19,53),('R3','Canal Side',2,1,8,49),('R4','Orchard Run',3,3,6,16);
INSERT INTO pupils VALUES (1,'Dot Ames',4,'Ashby','R1',1,0),(2,'Eli Voss',9,'Coton','R2',0,140),(3,'Fern Ng',11,'Coton','R2',1,0),(4,'Gus Bell',8,'Denby','R3',0,110),(5,'Hope Ali',2,'Denby','R1',0,80),(6,'Ike Ward',9,'Ashby','R2',0,140);
