CREATE TABLE Port (PortCode TEXT PRIMARY KEY, PortName TEXT, Island TEXT, Berths INTEGER);
CREATE TABLE Vessel (VesselId INTEGER PRIMARY KEY, VesselName TEXT, BuiltYear INTEGER, Capacity INTEGER, TakesCars BOOLEAN);
CREATE TABLE Skipper (SkipperId INTEGER PRIMARY KEY, FullName TEXT, Age INTEGER, HomeTown TEXT);
CREATE TABLE Crossing (CrossingId INTEGER PRIMARY KEY, FromPort TEXT REFERENCES Port(PortCode), ToPort TEXT REFERENCES Port(PortCode), VesselId INTEGER REFERENCES Vessel(VesselId), SkipperId INTEGER REFERENCES Skipper(SkipperId), SailDate DATE, Passengers INTEGER, DelayMinutes INTEGER);
INSERT INTO Port VALUES ('ARD','Ardmore','Skerra',3),('BAL','Balvaig','Lunga',1),('CRA','Craigend','Skerra',2),('DUN','Dunholm','Torsa',4);
INSERT INTO Vessel VALUES (1,'Puffin',1998,120,0),(2,'Sea Otter',2012,340,1),(3,'Fulmar',2020,260,1);
INSERT INTO Skipper VALUES (1,'Morag Bain',54,'Oban'),(2,'Euan Kerr',38,'Largs'),(3,'Isla Roy',45,'Oban');
INSERT INTO Crossing VALUES (1,'ARD','BAL',1,1,'2025-05-02',88,0),(2,'BAL','ARD',2,2,'2025-06-03',210,25),(3,'ARD','DUN',2,1,'2025-06-09',305,12),(4,'DUN','ARD',3,3,'2024-08-14',150,40),(5,'CRA','DUN',3,2,'2025-05-21',96,5),(6,'DUN','BAL',1,1,'2024-07-01',60,0);
