CREATE TABLE clubs (club_code TEXT PRIMARY KEY, club_name TEXT, town TEXT, founded INTEGER, division TEXT);
CREATE TABLE players (player_no INTEGER PRIMARY KEY, player_name TEXT, club_code TEXT REFERENCES clubs(club_code), position TEXT, age INTEGER, height_cm INTEGER, is_captain BOOLEAN);
CREATE TABLE umpires (umpire_id INTEGER PRIMARY KEY, umpire_name TEXT, grade TEXT, match_fee REAL);
CREATE TABLE fixtures (fixture_id INTEGER PRIMARY KEY, home_club TEXT REFERENCES clubs(club_code), away_club TEXT REFERENCES clubs(club_code), umpire_id INTEGER REFERENCES umpires(umpire_id), played_on DATE, home_goals INTEGER, away_goals INTEGER, crowd INTEGER);
INSERT INTO clubs VALUES ('HAR','Harriers','Selby',1974,'premier'),('COM','Comets','Goole',1999,'premier'),('VIP','Vipers','Selby',2011,'second'),('JET','Jets','Thorne',1986,'second');
INSERT INTO players VALUES (1,'Abi Stone','HAR','shooter',24,186,1),(2,'Bea Lund','HAR','centre',31,168,0),(3,'Cara Moyo','COM','shooter',19,190,0),(4,'Dina Shah','COM','keeper',28,183,1),(5,'Elle Park','VIP','centre',22,165,1),(6,'Fay Orr','JET','keeper',35,179,0);
INSERT INTO umpires VALUES (1,'Gwen Tait','A',45),(2,'Hal Reyes','B',30),(3,'Ivy Cobb','B',28);
INSERT INTO fixtures VALUES (1,'HAR','COM',1,'2025-05-10',52,47,310),(2,'COM','HAR',2,'2024-11-02',39,44,220),(3,'VIP','JET',2,'2025-06-07',33,35,85),(4,'HAR','VIP',1,'2025-03-15',61,28,190),(5,'JET','COM',3,'2024-10-12',30,50,120);
