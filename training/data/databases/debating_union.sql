CREATE TABLE societies (id INTEGER PRIMARY KEY, name TEXT, city TEXT, year_founded INTEGER, national_rank INTEGER, subscription REAL);
CREATE TABLE speakers (id INTEGER PRIMARY KEY, name TEXT, subject TEXT, birth_date DATE, rating INTEGER, society_id INTEGER REFERENCES societies(id));
CREATE TABLE contests (id INTEGER PRIMARY KEY, topic TEXT, city TEXT, held_on DATE, audience INTEGER, seats INTEGER, winner_id INTEGER REFERENCES societies(id), loser_id INTEGER REFERENCES societies(id));
CREATE TABLE speeches (id INTEGER PRIMARY KEY, contest_id INTEGER REFERENCES contests(id), speaker_id INTEGER REFERENCES speakers(id), style_marks INTEGER, content_marks INTEGER, minutes REAL);
INSERT INTO societies VALUES (1,'Athenian Club','Durham',1842,2,30),(2,'The Forum','Leeds',1961,1,18),(3,'Lantern Club','Durham',2009,4,12),(4,'Rostrum','Cardiff',1920,3,25);
INSERT INTO speakers VALUES (1,'Leila Haddad','law','2002-03-14',1810,1),(2,'Finn Carey','history','2000-07-01',1650,1),(3,'Wen Zhao','law','2004-11-09',1900,2),(4,'Otto Brandt','physics','1999-01-25',1420,3),(5,'Ada Cole','history','2005-05-05',1500,2);
INSERT INTO contests VALUES (1,'Abolish homework','Leeds','2023-10-12',140,120,2,1),(2,'Lower the voting age','Durham','2024-02-20',85,200,1,3),(3,'Compulsory voting','York','2024-11-02',60,60,2,3);
INSERT INTO speeches VALUES (1,1,1,34,38,7),(2,1,3,39,36,8),(3,2,1,37,37,6.5),(4,2,4,25,31,9),(5,3,3,35,40,7),(6,2,2,30,28,5);
