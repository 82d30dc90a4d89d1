CREATE TABLE Artist (Id INTEGER PRIMARY KEY, Name TEXT, Speciality TEXT, HourlyRate REAL, StartYear INTEGER);
CREATE TABLE Customer (Id INTEGER PRIMARY KEY, Name TEXT, City TEXT, Age INTEGER, ReferredBy INTEGER REFERENCES Customer(Id));
CREATE TABLE Sitting (Id INTEGER PRIMARY KEY, ArtistId INTEGER REFERENCES Artist(Id), CustomerId INTEGER REFERENCES Customer(Id), SatOn DATE, BodyPart TEXT, Hours REAL, Price REAL, Deposit REAL, InColour BOOLEAN);
INSERT INTO Artist VALUES (1,'Zed Quill','blackwork',110,2010),(2,'Yara Moon','watercolour',95,2018),(3,'Xan Petrov','blackwork',70,2022);
INSERT INTO Customer VALUES (1,'Will Tan','Derby',27,NULL),(2,'Vi Nash','Leicester',34,1),(3,'Uma Kerr','Derby',22,1),(4,'Ty Boone','Lincoln',45,2);
INSERT INTO Sitting VALUES (1,1,1,'2025-05-03','arm',4,440,100,0),(2,2,2,'2025-06-07','back',6,570,150,1),(3,2,3,'2025-05-24','ankle',1,95,30,1),(4,3,1,'2024-09-12','arm',2,140,40,0),(5,1,2,'2024-11-30','leg',5,550,100,0),(6,2,1,'2025-06-14','arm',3,285,50,1);
