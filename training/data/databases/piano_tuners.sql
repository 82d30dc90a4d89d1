CREATE TABLE Tuners (TunerID INTEGER PRIMARY KEY, Name TEXT, YearsExperience INTEGER, Base TEXT);
CREATE TABLE Owners (OwnerID INTEGER PRIMARY KEY, Name TEXT, Village TEXT, Email TEXT);
CREATE TABLE Pianos (PianoID INTEGER PRIMARY KEY, OwnerID INTEGER REFERENCES Owners(OwnerID), Make TEXT, Style TEXT, YearMade INTEGER, InsuredValue REAL);
CREATE TABLE Visits (VisitID INTEGER PRIMARY KEY, PianoID INTEGER REFERENCES Pianos(PianoID), TunerID INTEGER REFERENCES Tuners(TunerID), VisitDate DATE, Work TEXT, Charge REAL, AmountPaid REAL);
INSERT INTO Tuners VALUES (1,'Hugo Brandt',22,'Leeds'),(2,'Nell Amos',6,'York'),(3,'Raj Sethi',13,'Leeds');
INSERT INTO Owners VALUES (1,'Iris Penn','Otley','iris@p.example'),(2,'Karl Dunn','Ilkley','karl@d.example'),(3,'Mae Ford','Otley','mae@f.example'),(4,'Len Oakes','Ripon',NULL);
INSERT INTO Pianos VALUES (1,1,'Bechstein','grand',1912,24000),(2,2,'Yamaha','upright',2004,3500),(3,3,'Yamaha','grand',2015,15000),(4,1,'Kawai','upright',1988,2200),(5,4,'Petrof','upright',1971,1400);
INSERT INTO Visits VALUES (1,1,1,'2025-05-12','tuning',90,90),(2,2,2,'2025-06-03','tuning',70,0),(3,1,1,'2024-10-01','restringing',640,640),(4,3,3,'2025-05-28','voicing',180,100),(5,4,2,'2024-04-17','tuning',65,65),(6,3,1,'2025-06-10','tuning',90,0);
