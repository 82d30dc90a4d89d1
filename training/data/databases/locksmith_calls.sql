CREATE TABLE tech (tech_no INTEGER PRIMARY KEY, tech_name TEXT, van TEXT, rate_hr REAL, qualified_yr INTEGER);
CREATE TABLE caller (caller_no INTEGER PRIMARY KEY, caller_name TEXT, area TEXT, landlord BOOLEAN);
CREATE TABLE lock_model (model_no INTEGER PRIMARY KEY, model_name TEXT, brand TEXT, unit_price REAL, in_van INTEGER);
CREATE TABLE callout (callout_no INTEGER PRIMARY KEY, caller_no INTEGER REFERENCES caller(caller_no), tech_no INTEGER REFERENCES tech(tech_no), model_no INTEGER REFERENCES lock_model(model_no), called_on DATE, problem TEXT, minutes INTEGER, billed REAL, after_hours BOOLEAN);
INSERT INTO tech VALUES (1,'Arlo Keys','Transit',48,2006),(2,'Bina Shah','Vivaro',42,2016),(3,'Curt Lowe','Transit',35,2022);
INSERT INTO caller VALUES (1,'Dora Finn','Southside',0),(2,'Eric Mbeki','Centre',1),(3,'Faye Ito','Southside',1),(4,'Glen Orr','Airport',0);
INSERT INTO lock_model VALUES (1,'Euro Six','Yale',28,14),(2,'Night Latch','Yale',45,0),(3,'Deadbolt Pro','Chubb',72,6),(4,'Smart Pad','Ultion',210,2);
INSERT INTO callout VALUES (1,1,1,NULL,'2025-05-11','lockout',25,95,1),(2,2,2,1,'2025-06-02','lock change',50,120,0),(3,2,1,3,'2025-06-09','burglary',110,310,1),(4,3,3,1,'2024-10-20','lock change',40,90,0),(5,4,2,NULL,'2025-05-30','lockout',15,70,0),(6,3,1,2,'2024-12-24','burglary',85,240,1);
