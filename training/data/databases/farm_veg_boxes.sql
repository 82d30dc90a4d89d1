CREATE TABLE Growers (GrowerID INTEGER PRIMARY KEY, GrowerName TEXT, Parish TEXT, Acres INTEGER, Organic BOOLEAN);
CREATE TABLE Boxes (BoxID INTEGER PRIMARY KEY, BoxName TEXT, GrowerID INTEGER REFERENCES Growers(GrowerID), Size TEXT, Price REAL);
CREATE TABLE Households (HouseholdID INTEGER PRIMARY KEY, Name TEXT, Village TEXT, People INTEGER, JoinedOn DATE);
CREATE TABLE Drops (DropID INTEGER PRIMARY KEY, HouseholdID INTEGER REFERENCES Households(HouseholdID), BoxID INTEGER REFERENCES Boxes(BoxID), DropDate DATE, Qty INTEGER, Charged REAL, Skipped BOOLEAN);
INSERT INTO Growers VALUES (1,'Ash Acre','Colby',40,1),(2,'Long Field','Marden',120,0),(3,'Two Oaks','Colby',15,1);
INSERT INTO Boxes VALUES (1,'Roots Basic',2,'small',11),(2,'Green Feast',1,'large',24),(3,'Salad Bag',3,'small',8),(4,'Family Mix',2,'large',21),(5,'Herb Crate',3,'medium',14);
INSERT INTO Households VALUES (1,'Meg Arden','Elham',4,'2023-02-10'),(2,'Noel Bright','Barham',1,'2024-06-01'),(3,'Opal Chan','Elham',2,'2025-01-15'),(4,'Pete Dury','Wye',5,'2022-09-09');
INSERT INTO Drops VALUES (1,1,2,'2025-05-07',1,24,0),(2,2,3,'2025-06-04',2,16,0),(3,1,4,'2025-06-11',1,21,0),(4,3,1,'2025-05-14',1,0,1),(5,4,4,'2024-10-09',2,42,0),(6,3,2,'2025-06-11',1,24,0),(7,2,1,'2024-11-06',1,11,0);
