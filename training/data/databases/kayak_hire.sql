CREATE TABLE craft (craft_id INTEGER PRIMARY KEY, nickname TEXT, kind TEXT, seats INTEGER, day_rate REAL, bought_yr INTEGER);
CREATE TABLE jetties (jetty_id INTEGER PRIMARY KEY, jetty_name TEXT, river TEXT);
CREATE TABLE hirers (hirer_id INTEGER PRIMARY KEY, hirer_name TEXT, country TEXT, can_swim BOOLEAN);
CREATE TABLE hires (hire_id INTEGER PRIMARY KEY, craft_id INTEGER REFERENCES craft(craft_id), hirer_id INTEGER REFERENCES hirers(hirer_id), start_jetty INTEGER REFERENCES jetties(jetty_id), end_jetty INTEGER REFERENCES jetties(jetty_id), hire_date DATE, paid REAL, damage_fee REAL);
INSERT INTO craft VALUES (1,'Minnow','kayak',1,30,2019),(2,'Heron','canoe',3,55,2016),(3,'Dart','kayak',2,45,2023),(4,'Lily Pad','paddleboard',1,25,2024),(5,'Barge','canoe',4,65,2021);
INSERT INTO jetties VALUES (1,'Mill Quay','Wye'),(2,'Kerne Bridge','Wye'),(3,'Old Lock','Lugg');
INSERT INTO hirers VALUES (1,'Pia Holm','Denmark',1),(2,'Rob Teal','UK',1),(3,'Sal Marin','Spain',0),(4,'Tess Ude','UK',1);
INSERT INTO hires VALUES (1,1,1,1,2,'2025-05-17',30,0),(2,2,2,1,3,'2025-06-07',110,20),(3,3,2,2,1,'2024-08-03',45,0),(4,2,3,3,2,'2025-06-14',55,0),(5,4,4,1,1,'2025-05-26',25,15),(6,1,2,2,3,'2024-07-20',60,0);
