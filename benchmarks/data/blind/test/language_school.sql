-- A language school. All data is invented.

CREATE TABLE Teachers (
  TeacherID INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Nationality TEXT,
  HourlyRate REAL,
  NativeSpeaker INTEGER
);
INSERT INTO Teachers VALUES
  (1, 'Lucia', 'Ferrando', 'Spanish', 34, 1),
  (2, 'Antoine', 'Mercier', 'French', 36, 1),
  (3, 'Birgit', 'Sommer', 'German', 38, 1),
  (4, 'Aiko', 'Morita', 'Japanese', 42, 1),
  (5, 'Sam', 'Holloway', 'British', 29, 0),
  (6, 'Paola', 'Ricci', 'Italian', 31, 1),
  (7, 'Nadia', 'Karam', 'Lebanese', 33, 0);

CREATE TABLE Courses (
  CourseID INTEGER PRIMARY KEY,
  Title TEXT,
  Language TEXT,
  Level TEXT,
  Weeks INTEGER,
  ListFee REAL
);
INSERT INTO Courses VALUES
  (1, 'Spanish Starter', 'Spanish', 'Beginner', 10, 260),
  (2, 'Spanish Conversation', 'Spanish', 'Intermediate', 8, 235),
  (3, 'Business Spanish', 'Spanish', 'Advanced', 12, 480),
  (4, 'French Foundations', 'French', 'Beginner', 10, 270),
  (5, 'French Through Film', 'French', 'Advanced', 6, 210),
  (6, 'German Basics', 'German', 'Beginner', 12, 310),
  (7, 'German for Work', 'German', 'Intermediate', 14, 450),
  (8, 'First Steps in Japanese', 'Japanese', 'Beginner', 16, 520),
  (9, 'Holiday Italian', 'Italian', 'Beginner', 4, 140),
  (10, 'Italian Literature', 'Italian', 'Advanced', 9, 330);

CREATE TABLE Classes (
  ClassID INTEGER PRIMARY KEY,
  ClassCode TEXT,
  CourseID INTEGER REFERENCES Courses(CourseID),
  TeacherID INTEGER REFERENCES Teachers(TeacherID),
  StartDate TEXT,
  Format TEXT,
  Campus TEXT,
  Capacity INTEGER
);
INSERT INTO Classes
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<54)
SELECT i,
  'CL'||(100+i),
  1+(i*4)%9,
  0,
  date('2023-02-15','+'||((i*i*97992+i*31824+54186)%100003%855)||' days'),
  CASE (i*i*68889+i*40502+70043)%100003%4 WHEN 0 THEN 'Evening' WHEN 1 THEN 'Evening' WHEN 2 THEN 'Daytime' WHEN 3 THEN 'Weekend' END,
  CASE (i*i*83398+i*2812+27451)%100003%4 WHEN 0 THEN 'Riverside' WHEN 1 THEN 'Central' WHEN 2 THEN 'Central' WHEN 3 THEN 'Online' END,
  (16+(i*i*7016+i*84662+32982)%100003%9)
FROM seq;
UPDATE Classes SET TeacherID=CASE WHEN CourseID<=5 AND ((rowid*rowid*78399+rowid*64950+24779)%100003%100<25) THEN 5 WHEN CourseID<=3 THEN 1 WHEN CourseID<=5 THEN 2 WHEN CourseID<=7 THEN 3 WHEN CourseID=8 THEN 4 ELSE 6 END;

CREATE TABLE Students (
  StudentID INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Email TEXT,
  Nationality TEXT,
  Age INTEGER,
  HeardVia TEXT
);
INSERT INTO Students
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<150)
SELECT i,
  CASE (i+7)%23 WHEN 0 THEN 'Amara' WHEN 1 THEN 'Ben' WHEN 2 THEN 'Carys' WHEN 3 THEN 'Dmitri' WHEN 4 THEN 'Elena' WHEN 5 THEN 'Farid' WHEN 6 THEN 'Greta' WHEN 7 THEN 'Hugo' WHEN 8 THEN 'Imogen' WHEN 9 THEN 'Jonas' WHEN 10 THEN 'Keiko' WHEN 11 THEN 'Liam' WHEN 12 THEN 'Maya' WHEN 13 THEN 'Nikhil' WHEN 14 THEN 'Orla' WHEN 15 THEN 'Pavel' WHEN 16 THEN 'Rosa' WHEN 17 THEN 'Stefan' WHEN 18 THEN 'Tara' WHEN 19 THEN 'Umar' WHEN 20 THEN 'Vera' WHEN 21 THEN 'Wes' WHEN 22 THEN 'Yasmin' END,
  CASE (i*7+2)%29 WHEN 0 THEN 'Abbott' WHEN 1 THEN 'Banerjee' WHEN 2 THEN 'Costa' WHEN 3 THEN 'Doyle' WHEN 4 THEN 'Eriksen' WHEN 5 THEN 'Fontaine' WHEN 6 THEN 'Gallagher' WHEN 7 THEN 'Haddad' WHEN 8 THEN 'Ibarra' WHEN 9 THEN 'Jansen' WHEN 10 THEN 'Kowalski' WHEN 11 THEN 'Lindqvist' WHEN 12 THEN 'Mensah' WHEN 13 THEN 'Novak' WHEN 14 THEN 'Okafor' WHEN 15 THEN 'Pereira' WHEN 16 THEN 'Quigley' WHEN 17 THEN 'Rahman' WHEN 18 THEN 'Sato' WHEN 19 THEN 'Thorne' WHEN 20 THEN 'Ueda' WHEN 21 THEN 'Varga' WHEN 22 THEN 'Whitlock' WHEN 23 THEN 'Yilmaz' WHEN 24 THEN 'Zielinski' WHEN 25 THEN 'Marsh' WHEN 26 THEN 'Petrov' WHEN 27 THEN 'Nakamura' WHEN 28 THEN 'Ashby' END,
  iif(((i*i*8541+i*67437+89393)%100003%100<10),NULL,lower(CASE (i+7)%23 WHEN 0 THEN 'Amara' WHEN 1 THEN 'Ben' WHEN 2 THEN 'Carys' WHEN 3 THEN 'Dmitri' WHEN 4 THEN 'Elena' WHEN 5 THEN 'Farid' WHEN 6 THEN 'Greta' WHEN 7 THEN 'Hugo' WHEN 8 THEN 'Imogen' WHEN 9 THEN 'Jonas' WHEN 10 THEN 'Keiko' WHEN 11 THEN 'Liam' WHEN 12 THEN 'Maya' WHEN 13 THEN 'Nikhil' WHEN 14 THEN 'Orla' WHEN 15 THEN 'Pavel' WHEN 16 THEN 'Rosa' WHEN 17 THEN 'Stefan' WHEN 18 THEN 'Tara' WHEN 19 THEN 'Umar' WHEN 20 THEN 'Vera' WHEN 21 THEN 'Wes' WHEN 22 THEN 'Yasmin' END||'.'||CASE (i*7+2)%29 WHEN 0 THEN 'Abbott' WHEN 1 THEN 'Banerjee' WHEN 2 THEN 'Costa' WHEN 3 THEN 'Doyle' WHEN 4 THEN 'Eriksen' WHEN 5 THEN 'Fontaine' WHEN 6 THEN 'Gallagher' WHEN 7 THEN 'Haddad' WHEN 8 THEN 'Ibarra' WHEN 9 THEN 'Jansen' WHEN 10 THEN 'Kowalski' WHEN 11 THEN 'Lindqvist' WHEN 12 THEN 'Mensah' WHEN 13 THEN 'Novak' WHEN 14 THEN 'Okafor' WHEN 15 THEN 'Pereira' WHEN 16 THEN 'Quigley' WHEN 17 THEN 'Rahman' WHEN 18 THEN 'Sato' WHEN 19 THEN 'Thorne' WHEN 20 THEN 'Ueda' WHEN 21 THEN 'Varga' WHEN 22 THEN 'Whitlock' WHEN 23 THEN 'Yilmaz' WHEN 24 THEN 'Zielinski' WHEN 25 THEN 'Marsh' WHEN 26 THEN 'Petrov' WHEN 27 THEN 'Nakamura' WHEN 28 THEN 'Ashby' END)||'@example.net'),
  CASE (i*i*38111+i*7578+89227)%100003%8 WHEN 0 THEN 'British' WHEN 1 THEN 'British' WHEN 2 THEN 'British' WHEN 3 THEN 'Polish' WHEN 4 THEN 'Brazilian' WHEN 5 THEN 'Indian' WHEN 6 THEN 'Turkish' WHEN 7 THEN 'Irish' END,
  (17+(i*i*53341+i*13803+99303)%100003%56),
  CASE (i*i*28212+i*24556+88859)%100003%6 WHEN 0 THEN 'Google' WHEN 1 THEN 'Google' WHEN 2 THEN 'Friend' WHEN 3 THEN 'Instagram' WHEN 4 THEN 'Employer' WHEN 5 THEN 'Flyer' END
FROM seq;

CREATE TABLE Enrolments (
  EnrolmentID INTEGER PRIMARY KEY,
  StudentID INTEGER REFERENCES Students(StudentID),
  ClassID INTEGER REFERENCES Classes(ClassID),
  EnrolledOn TEXT,
  FeePaid REAL,
  Status TEXT,
  FinalScore REAL,
  UNIQUE (StudentID,ClassID)
);
INSERT INTO Enrolments
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<470)
SELECT i,
  1+(i*37)%139,
  1+((i*37)%139*17+(i/139)*13+(0+(i*i*12017+i*4031+13687)%100003%13))%52,
  NULL,
  0,
  iif(((i*i*76579+i*89022+40734)%100003%100<12),'Withdrawn','Completed'),
  round(38+((i*i*84392+i*62313+49727)%100003%9973)*61/9973.0,2)
FROM seq;
UPDATE Enrolments SET EnrolledOn=(SELECT date(StartDate,'-'||(1+EnrolmentID*17%44)||' days') FROM Classes k WHERE k.ClassID=Enrolments.ClassID), FeePaid=(SELECT ListFee FROM Classes k JOIN Courses USING(CourseID) WHERE k.ClassID=Enrolments.ClassID)-(0+(rowid*rowid*10553+rowid*92877+83545)%100003%41);
UPDATE Enrolments SET Status='Studying' WHERE Status='Completed' AND ClassID IN (SELECT ClassID FROM Classes JOIN Courses USING(CourseID) WHERE date(StartDate,'+'||(Weeks*7)||' days')>'2025-06-18');
UPDATE Enrolments SET FinalScore=NULL WHERE Status<>'Completed';

CREATE TABLE Textbooks (
  TextbookID INTEGER PRIMARY KEY,
  CourseID INTEGER REFERENCES Courses(CourseID),
  Title TEXT,
  Price REAL,
  CopiesInStock INTEGER
);
INSERT INTO Textbooks VALUES
  (1, 1, 'Primeros Pasos Hoy', 24.5, 31),
  (2, 2, 'Charlas de Cafe', 19, 4),
  (3, 3, 'Trato Hecho', 36, 12),
  (4, 4, 'Petit a Petit', 26, 0),
  (5, 6, 'Erste Worte', 28, 22),
  (6, 7, 'Im Buero', 33.5, 7),
  (7, 8, 'Kana Garden', 39, 15),
  (8, 9, 'Buon Viaggio Amici', 14, 40);
