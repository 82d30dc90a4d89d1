CREATE TABLE schools (code TEXT PRIMARY KEY, name TEXT, country TEXT, pupils INTEGER);
CREATE TABLE host_families (id INTEGER PRIMARY KEY, name TEXT, town TEXT, spare_beds INTEGER, has_pets BOOLEAN);
CREATE TABLE students (id INTEGER PRIMARY KEY, name TEXT, home_school TEXT REFERENCES schools(code), visiting_school TEXT REFERENCES schools(code), family_id INTEGER REFERENCES host_families(id), age INTEGER, weeks INTEGER, grant_amount REAL, arrived DATE);
INSERT INTO schools VALUES ('LYC','Lycee Hugo','France',820),('GYM','Gymnasium Ost','Germany',640),('HIG','Heath High','UK',1100),('IES','Instituto Sol','Spain',450);
INSERT INTO host_families VALUES (1,'Martin','Lyon',2,1),(2,'Becker','Dresden',1,0),(3,'Clarke','Leeds',3,1),(4,'Girard','Lyon',1,0);
INSERT INTO students VALUES (1,'Amy Holt','HIG','LYC',1,16,4,400,'2025-05-05'),(2,'Bruno Katz','GYM','HIG',3,17,8,750,'2025-04-14'),(3,'Celia Ruiz','IES','HIG',3,15,2,0,'2024-10-07'),(4,'Dan Pryce','HIG','GYM',2,17,6,600,'2025-06-02'),(5,'Elke Roth','GYM','LYC',1,16,3,250,'2024-05-13');
