CREATE TABLE Towns (TownKey INTEGER PRIMARY KEY, TownName TEXT, Country TEXT, Inhabitants INTEGER, Elevation INTEGER, CharterYear INTEGER);
CREATE TABLE Visits (VisitKey INTEGER PRIMARY KEY, Theme TEXT, HostTown INTEGER REFERENCES Towns(TownKey), GuestTown INTEGER REFERENCES Towns(TownKey), ArrivalDate DATE, Nights INTEGER, EstimatedCost REAL, FinalCost REAL);
CREATE TABLE Delegates (DelegateKey INTEGER PRIMARY KEY, Name TEXT, Profession TEXT, Nationality TEXT, Age INTEGER, MemberSince INTEGER);
CREATE TABLE Attendance (VisitKey INTEGER REFERENCES Visits(VisitKey), DelegateKey INTEGER REFERENCES Delegates(DelegateKey), Contribution REAL);
INSERT INTO Towns VALUES (1,'Marlbury','England',18000,90,1204),(2,'Saint Aubin','France',9500,210,1320),(3,'Bad Lauter','Germany',26000,480,1158),(4,'Saint Remy','France',4000,35,1611);
INSERT INTO Visits VALUES (1,'music',1,2,'2022-06-10',4,3000,3400),(2,'sport',2,1,'2023-07-01',6,5200,4900),(3,'music',3,1,'2024-05-17',3,2800,2800),(4,'food',1,3,'2024-09-20',5,4100,4700);
INSERT INTO Delegates VALUES (1,'Alice Warne','teacher','British',57,1996),(2,'Remi Collet','baker','French',64,2008),(3,'Heike Sturm','teacher','German',39,2015),(4,'Tim Yates','nurse','British',26,2023);
INSERT INTO Attendance VALUES (1,1,50),(1,2,120),(2,1,200),(3,1,150),(3,3,40),(4,3,180);
