CREATE TABLE bands (BandId INTEGER PRIMARY KEY, BandName TEXT, Town TEXT, Formed INTEGER, Ranking INTEGER, Players INTEGER, Vacancies INTEGER);
CREATE TABLE musicians (MusicianId INTEGER PRIMARY KEY, Name TEXT, Nationality TEXT, Born INTEGER);
CREATE TABLE works (WorkId INTEGER PRIMARY KEY, Title TEXT, Genre TEXT, Duration REAL, Difficulty INTEGER, YearWritten INTEGER, ComposerId INTEGER REFERENCES musicians(MusicianId), ArrangerId INTEGER REFERENCES musicians(MusicianId));
CREATE TABLE performances (PerfId INTEGER PRIMARY KEY, BandId INTEGER REFERENCES bands(BandId), WorkId INTEGER REFERENCES works(WorkId), Town TEXT, PlayedOn DATE, Points INTEGER, Place INTEGER);
INSERT INTO bands VALUES (1,'Harden Colliery','Harden',1884,1,28,0),(2,'Moss Vale Silver','Mossley',1921,3,22,4),(3,'Harden Youth','Harden',1998,4,9,12),(4,'Ribble Silver','Preston',1860,2,25,2);
INSERT INTO musicians VALUES (1,'Enid Clough','British',1931),(2,'Nils Berge','Norwegian',1964),(3,'Peter Ames','British',1978),(4,'Ursula Frei','Swiss',1950);
INSERT INTO works VALUES (1,'Northern Lights','overture',12.5,5,1995,2,3),(2,'Pithead March','march',4,2,1960,1,1),(3,'Evening Hymn','hymn',3,1,1972,1,3),(4,'Fjord March','march',5,3,2008,2,NULL);
INSERT INTO performances VALUES (1,1,1,'Preston','2023-05-06',195,1),(2,2,1,'Preston','2023-05-06',181,3),(3,1,2,'Buxton','2024-06-01',188,2),(4,4,2,'Buxton','2024-06-01',192,1),(5,2,3,'Mossley','2024-10-12',170,4);
