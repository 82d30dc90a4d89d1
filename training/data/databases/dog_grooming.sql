CREATE TABLE hh (hh_id INTEGER PRIMARY KEY, hh_nm TEXT, postcode_area TEXT, tel TEXT);
CREATE TABLE dog (dog_id INTEGER PRIMARY KEY, dog_nm TEXT, hh_id INTEGER REFERENCES hh(hh_id), breed TEXT, wt_kg REAL, birth_yr INTEGER, nervous BOOLEAN);
CREATE TABLE groomer (grm_id INTEGER PRIMARY KEY, grm_nm TEXT, grade TEXT);
CREATE TABLE appt (appt_id INTEGER PRIMARY KEY, dog_id INTEGER REFERENCES dog(dog_id), grm_id INTEGER REFERENCES groomer(grm_id), appt_dt DATE, svc TEXT, amt REAL, tip_amt REAL);
INSERT INTO hh VALUES (1,'Alice Wren','N4','020-111'),(2,'Ben Cho','E8','020-222'),(3,'Cora Diaz','N4',NULL),(4,'Dan Frey','SE5','020-444');
INSERT INTO dog VALUES (1,'Biscuit',1,'poodle',7,2019,0),(2,'Moss',2,'collie',19,2016,1),(3,'Pepper',1,'schnauzer',9,2022,1),(4,'Tank',3,'collie',24,2020,0),(5,'Lulu',4,'poodle',5,2023,1);
INSERT INTO groomer VALUES (1,'Eva Stott','senior'),(2,'Finn Ray','junior'),(3,'Gita Lal','senior');
INSERT INTO appt VALUES (1,1,1,'2025-05-09','full groom',58,5),(2,2,2,'2025-06-05','bath',32,0),(3,3,1,'2025-06-11','full groom',52,8),(4,1,3,'2024-12-14','nails',12,2),(5,4,3,'2025-05-27','bath',38,4),(6,2,1,'2024-08-08','full groom',66,10);
