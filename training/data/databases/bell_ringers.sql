CREATE TABLE Tower (TowerID INTEGER PRIMARY KEY, Name TEXT, County TEXT, YearBuilt INTEGER, Height REAL, TenorWeight REAL, Steps INTEGER);
CREATE TABLE Ringer (RingerID INTEGER PRIMARY KEY, Name TEXT, Age INTEGER, County TEXT, YearJoined INTEGER, TutorID INTEGER REFERENCES Ringer(RingerID));
CREATE TABLE Peal (PealID INTEGER PRIMARY KEY, TowerID INTEGER REFERENCES Tower(TowerID), Method TEXT, RungOn DATE, Minutes INTEGER, Changes INTEGER);
CREATE TABLE Band (PealID INTEGER REFERENCES Peal(PealID), RingerID INTEGER REFERENCES Ringer(RingerID), PRIMARY KEY (PealID,RingerID));
INSERT INTO Tower VALUES (1,'St Aldhelm','Dorset',1420,31,900,74),(2,'Holy Rood','Devon',1610,24,1100,60),(3,'St Petroc','Devon',1388,38,760,102),(4,'Christ Church','Kent',1850,20,500,41);
INSERT INTO Ringer VALUES (1,'Edith Crane',71,'Dorset',1975,NULL),(2,'Paul Venn',44,'Devon',1999,1),(3,'Asha Rao',23,'Devon',2018,2),(4,'Tom Birch',74,'Somerset',2010,1),(5,'Lucy Hart',17,'Dorset',2023,4);
INSERT INTO Peal VALUES (1,1,'Grandsire','2022-05-01',170,5040),(2,1,'Stedman','2023-06-10',185,5060),(3,2,'Grandsire','2023-12-24',162,5040),(4,3,'Plain Bob','2024-04-02',190,5120);
INSERT INTO Band VALUES (1,1),(1,2),(2,1),(2,3),(3,2),(3,4),(4,1),(4,2);
