CREATE TABLE Journalists (JournalistKey INTEGER PRIMARY KEY, Name TEXT, Desk TEXT, Salary REAL, HiredYear INTEGER);
CREATE TABLE Stories (StoryKey INTEGER PRIMARY KEY, Headline TEXT, WriterKey INTEGER REFERENCES Journalists(JournalistKey), EditorKey INTEGER REFERENCES Journalists(JournalistKey), Topic TEXT, Published DATE, Words INTEGER, Views INTEGER, Paywalled BOOLEAN);
CREATE TABLE Readers (ReaderKey INTEGER PRIMARY KEY, ReaderName TEXT, Borough TEXT, Subscriber BOOLEAN);
CREATE TABLE Comments (CommentKey INTEGER PRIMARY KEY, StoryKey INTEGER REFERENCES Stories(StoryKey), ReaderKey INTEGER REFERENCES Readers(ReaderKey), PostedOn DATE, Likes INTEGER);
INSERT INTO Journalists VALUES (1,'Ana Ruiz','news',39000,2015),(2,'Bill Oduya','sport',34000,2020),(3,'Cass Lim','news',46000,2008),(4,'Drew Fox','culture',31000,2023);
INSERT INTO Stories VALUES (1,'Bridge Shut Again',1,3,'transport','2025-05-08',650,18000,0),(2,'Rovers Go Up',2,3,'football','2025-05-19',900,42000,0),(3,'Budget Row Deepens',3,1,'politics','2025-06-04',1400,9000,1),(4,'Tram Plan Dropped',1,3,'transport','2024-10-02',1100,15000,1),(5,'Keeper Signs',2,1,'football','2025-06-12',300,7000,0);
INSERT INTO Readers VALUES (1,'Em Tully','Westgate',1),(2,'Finn Boyd','Docks',0),(3,'Gia Rossi','Westgate',1),(4,'Hal Munro','Parkside',0);
INSERT INTO Comments VALUES (1,1,1,'2025-05-08',14),(2,2,2,'2025-05-19',55),(3,2,1,'2025-05-20',3),(4,3,3,'2025-06-05',21),(5,4,1,'2024-10-03',8);
