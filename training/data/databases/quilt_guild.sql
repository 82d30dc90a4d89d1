CREATE TABLE Quilters (Id INTEGER PRIMARY KEY, FullName TEXT, City TEXT, BirthYear INTEGER, JoinedOn DATE);
CREATE TABLE Quilts (Id INTEGER PRIMARY KEY, Title TEXT, Pattern TEXT, Width INTEGER, Length INTEGER, HoursWorked INTEGER, Valuation REAL, DesignerId INTEGER REFERENCES Quilters(Id), MakerId INTEGER REFERENCES Quilters(Id));
CREATE TABLE Shows (Id INTEGER PRIMARY KEY, Name TEXT, City TEXT, FirstHeld INTEGER, Visitors INTEGER);
CREATE TABLE Entries (QuiltId INTEGER REFERENCES Quilts(Id), ShowId INTEGER REFERENCES Shows(Id), Placing INTEGER, Score REAL);
INSERT INTO Quilters VALUES (1,'Opal Reyes','Dayton',1949,'2001-03-01'),(2,'June Weller','Akron',1975,'1998-09-15'),(3,'Sana Malik','Dayton',1992,'2020-01-20'),(4,'Ted Lund','Toledo',1960,'2015-06-06');
INSERT INTO Quilts VALUES (1,'Evening Star','sampler',180,220,300,1500,1,1),(2,'Harvest','log cabin',150,150,120,600,1,2),(3,'Star of the Lake','log cabin',200,160,210,950,2,3),(4,'First Snow','pinwheel',90,120,45,200,2,2);
INSERT INTO Shows VALUES (1,'Autumn Fair','Akron',1978,4200),(2,'Threads Expo','Columbus',2004,9000),(3,'Winter Stitch','Dayton',2016,800);
INSERT INTO Entries VALUES (1,1,1,96),(2,1,3,81),(1,2,2,92),(3,2,5,78);
