CREATE TABLE town (town_id INTEGER PRIMARY KEY, town_name TEXT, county TEXT);
CREATE TABLE foreman (foreman_id INTEGER PRIMARY KEY, foreman_name TEXT, day_wage REAL, since_year INTEGER);
CREATE TABLE householder (householder_id INTEGER PRIMARY KEY, householder_name TEXT, mobile TEXT, heard_via TEXT);
CREATE TABLE move (move_id INTEGER PRIMARY KEY, householder_id INTEGER REFERENCES householder(householder_id), foreman_id INTEGER REFERENCES foreman(foreman_id), from_town INTEGER REFERENCES town(town_id), to_town INTEGER REFERENCES town(town_id), move_date DATE, boxes INTEGER, estimate REAL, final_price REAL, packing BOOLEAN);
INSERT INTO town VALUES (1,'Alton','Hampshire'),(2,'Bexhill','Sussex'),(3,'Crawley','Sussex'),(4,'Dorking','Surrey');
INSERT INTO foreman VALUES (1,'Mick Doyle',160,2004),(2,'Nat Osei',140,2017),(3,'Olga Renn',150,2012);
INSERT INTO householder VALUES (1,'Pru Vane','07001','google'),(2,'Quin Hart','07002','friend'),(3,'Ros Patel',NULL,'google'),(4,'Sid Lamb','07004','leaflet');
INSERT INTO move VALUES (1,1,1,1,2,'2025-05-09',60,900,980,1),(2,2,2,2,4,'2025-06-06',25,450,450,0),(3,3,1,3,1,'2024-08-16',110,1500,1720,1),(4,4,3,1,3,'2025-05-28',40,700,650,0),(5,1,2,2,1,'2024-03-01',55,850,850,0),(6,2,1,4,2,'2025-06-16',30,500,560,1);
