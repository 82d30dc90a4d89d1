CREATE TABLE Parks (Park_ID INTEGER PRIMARY KEY, Park_Name TEXT, District TEXT, Acres REAL, Opening_Year INTEGER);
CREATE TABLE Trees (Tree_ID INTEGER PRIMARY KEY, Nickname TEXT, Species TEXT, Estimated_Age INTEGER, Height REAL, Girth REAL, Crown_Spread REAL, Protected BOOLEAN, Park_ID INTEGER REFERENCES Parks(Park_ID));
CREATE TABLE Wardens (Warden_ID INTEGER PRIMARY KEY, Warden_Name TEXT, District TEXT, Date_of_Birth DATE, Appointed DATE, Deputy_ID INTEGER REFERENCES Wardens(Warden_ID));
CREATE TABLE Inspections (Inspection_ID INTEGER PRIMARY KEY, Tree_ID INTEGER REFERENCES Trees(Tree_ID), Warden_ID INTEGER REFERENCES Wardens(Warden_ID), Inspection_Date DATE, Finding TEXT, Health_Score INTEGER);
INSERT INTO Parks VALUES (1,'Castle Green','Oldtown',35,1847),(2,'Jubilee Gardens','Riverside',12,1897),(3,'Deer Leap','Northgate',240,1930),(4,'Mill Green','Oldtown',4,1988);
INSERT INTO Trees VALUES (1,'Gospel Oak','oak',600,21,8.2,27,1,3),(2,'Old Sentinel','yew',1100,14,6.9,16,1,1),(3,'Tall Tom','lime',250,38,4.4,18,0,1),(4,'Hollow Oak','oak',420,17,7,15,0,2),(5,'Weeping Widow','willow',110,16,3.8,20,0,2);
INSERT INTO Wardens VALUES (1,'Fay Linden','Oldtown','1955-03-03','2008-05-01',2),(2,'Omar Said','Riverside','1982-10-10','2001-09-01',3),(3,'Cleo Marsh','Hillside','1996-12-01','2022-04-15',NULL);
INSERT INTO Inspections VALUES (1,1,1,'2023-06-01','decay',6),(2,1,2,'2024-06-03','storm damage',5),(3,2,1,'2024-03-12','sound',9),(4,4,2,'2023-11-08','decay',3),(5,3,1,'2025-02-20','sound',8);
