CREATE TABLE Squad (Squad_Code TEXT PRIMARY KEY, Squad_Name TEXT, Coach TEXT, Home_Pool TEXT);
CREATE TABLE Swimmer (Swimmer_No INTEGER PRIMARY KEY, Swimmer_Name TEXT, Squad_Code TEXT REFERENCES Squad(Squad_Code), Born DATE, Age INTEGER, Sex TEXT);
CREATE TABLE Meet (Meet_No INTEGER PRIMARY KEY, Meet_Name TEXT, Host_City TEXT, Meet_Date DATE, Entry_Fee REAL);
CREATE TABLE Swim (Swim_No INTEGER PRIMARY KEY, Swimmer_No INTEGER REFERENCES Swimmer(Swimmer_No), Meet_No INTEGER REFERENCES Meet(Meet_No), Stroke TEXT, Metres INTEGER, Seconds REAL, Points INTEGER, Disqualified BOOLEAN);
INSERT INTO Squad VALUES ('OT','Otters','Pat Greer','Central Baths'),('MA','Marlins','Ria Dunn','Lido'),('SE','Seals','Stu Ngata','Central Baths');
INSERT INTO Swimmer VALUES (1,'Tia Marsh','OT','2010-03-04',15,'F'),(2,'Uri Katz','OT','2008-01-19',17,'M'),(3,'Val Chen','MA','2011-05-30',14,'F'),(4,'Wes Hope','MA','2009-02-11',16,'M'),(5,'Yas Amin','SE','2012-04-08',13,'F'),(6,'Zoe Birch','OT','2009-06-01',16,'F');
INSERT INTO Meet VALUES (1,'Spring Open','Hull','2025-04-12',8),(2,'County Champs','York','2025-05-24',12),(3,'Winter Sprint','Hull','2024-12-07',6);
INSERT INTO Swim VALUES (1,1,1,'freestyle',100,64.2,8,0),(2,2,1,'butterfly',50,28.9,10,0),(3,3,2,'freestyle',100,66.8,6,0),(4,1,2,'backstroke',50,34.1,0,1),(5,4,3,'freestyle',50,26.5,10,0),(6,2,2,'freestyle',100,57.3,9,0),(7,5,3,'backstroke',50,39,4,0);
