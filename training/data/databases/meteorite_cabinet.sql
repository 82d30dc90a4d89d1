CREATE TABLE specimen (spec_no INTEGER PRIMARY KEY, name TEXT, class TEXT, country TEXT, year_found INTEGER, mass REAL, iron_pct REAL, nickel_pct REAL, age_myr INTEGER);
CREATE TABLE lab (lab_code TEXT PRIMARY KEY, name TEXT, country TEXT, founded INTEGER, staff INTEGER);
CREATE TABLE analysis (id INTEGER PRIMARY KEY, spec_no INTEGER REFERENCES specimen(spec_no), technique TEXT, cost REAL, hours REAL);
CREATE TABLE transfer (id INTEGER PRIMARY KEY, spec_no INTEGER REFERENCES specimen(spec_no), from_lab TEXT REFERENCES lab(lab_code), to_lab TEXT REFERENCES lab(lab_code), sent_on DATE);
INSERT INTO specimen VALUES (1,'Dry Creek','chondrite','Australia',1969,820,22,2,4560),(2,'Salar Alto','iron','Chile',1990,5400,88,9,4400),(3,'Red Dune','chondrite','Chile',2004,130,19,1,4550),(4,'Ice Creek','pallasite','Norway',1931,2100,11,12,4300);
INSERT INTO lab VALUES ('AND','Andes Institute','Chile',1962,40),('BOR','Boreal Centre','Norway',1911,15),('KYO','Kyoto Isotopes','Japan',1988,62),('LYS','Lys Laboratory','France',2005,8);
INSERT INTO analysis VALUES (1,1,'microprobe',300,4),(2,1,'spectrometry',900,10),(3,2,'microprobe',350,5),(4,4,'tomography',1200,7);
INSERT INTO transfer VALUES (1,1,'AND','BOR','2022-03-01'),(2,2,'AND','KYO','2023-07-12'),(3,1,'BOR','KYO','2024-01-20');
