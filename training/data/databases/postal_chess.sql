CREATE TABLE player (pid INTEGER PRIMARY KEY, pname TEXT, federation TEXT, elo INTEGER, peak_elo INTEGER, world_rank INTEGER, birth_year INTEGER);
CREATE TABLE opening (eco TEXT PRIMARY KEY, oname TEXT, style TEXT, first_published INTEGER);
CREATE TABLE tourney (tid INTEGER PRIMARY KEY, tname TEXT, host_country TEXT, entry_fee REAL, prize_fund REAL);
CREATE TABLE game (gid INTEGER PRIMARY KEY, tid INTEGER REFERENCES tourney(tid), white INTEGER REFERENCES player(pid), black INTEGER REFERENCES player(pid), eco TEXT REFERENCES opening(eco), moves INTEGER, days INTEGER, outcome TEXT, begun DATE);
INSERT INTO player VALUES (1,'Ilse Maurer','Austria',2410,2410,12,1961),(2,'Tariq Noon','Egypt',2290,2380,85,1979),(3,'Bo Ekdahl','Sweden',2455,2520,7,1948),(4,'Sara Wik','Sweden',2100,2150,340,2001);
INSERT INTO opening VALUES ('C30','King Gambit','sharp',1560),('B10','Caro Defence','solid',1886),('C51','Evans Gambit','sharp',1827),('A80','Dutch Defence','flexible',1789);
INSERT INTO tourney VALUES (1,'Winter Open','Sweden',15,600),(2,'Masters Cup','Austria',40,2500),(3,'Friendship Open','Canada',0,100);
INSERT INTO game VALUES (1,1,1,2,'C30',34,210,'decisive','2022-01-10'),(2,1,3,1,'B10',61,480,'draw','2022-01-10'),(3,2,1,3,'C51',28,150,'draw','2023-09-01'),(4,2,2,4,'B10',45,300,'decisive','2024-02-01');
