CREATE TABLE Sweep (SweepRef INTEGER PRIMARY KEY, SweepName TEXT, Patch TEXT, CertifiedYear INTEGER);
CREATE TABLE Homeowner (OwnerRef INTEGER PRIMARY KEY, OwnerName TEXT, Hamlet TEXT, Telephone TEXT);
CREATE TABLE Flue (FlueRef INTEGER PRIMARY KEY, OwnerRef INTEGER REFERENCES Homeowner(OwnerRef), Appliance TEXT, Fuel TEXT, HeightM REAL, Lined BOOLEAN);
CREATE TABLE Booking (BookingRef INTEGER PRIMARY KEY, FlueRef INTEGER REFERENCES Flue(FlueRef), SweepRef INTEGER REFERENCES Sweep(SweepRef), SweptOn DATE, Fee REAL, SootKg REAL, Outcome TEXT);
INSERT INTO Sweep VALUES (1,'Bert Ash','north',2001),(2,'Cora Finch','south',2015),(3,'Dai Rees','north',2021);
INSERT INTO Homeowner VALUES (1,'Edna Gill','Thorpe','01-111'),(2,'Fred Howe','Wick','01-222'),(3,'Gail Innes','Thorpe',NULL),(4,'Hugh Joy','Leigh','01-444');
INSERT INTO Flue VALUES (1,1,'stove','wood',8,1),(2,1,'open fire','coal',9.5,0),(3,2,'stove','wood',6,0),(4,3,'range','oil',7,1),(5,4,'open fire','wood',11,0);
INSERT INTO Booking VALUES (1,1,1,'2025-05-08',65,1.2,'pass'),(2,2,1,'2025-05-08',70,3.4,'fail'),(3,3,2,'2025-06-05',60,2.1,'pass'),(4,4,3,'2024-10-17',85,0.6,'pass'),(5,1,2,'2024-09-12',60,1.5,'pass'),(6,3,1,'2024-11-01',60,4,'fail');
