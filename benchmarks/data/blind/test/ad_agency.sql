-- An advertising agency's campaigns. All data is invented.

CREATE TABLE AccountManager (
  Id INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Office TEXT
);
INSERT INTO AccountManager VALUES
  (1, 'Lara', 'Whitcombe', 'London'),
  (2, 'Josh', 'Okonedo', 'London'),
  (3, 'Mina', 'Farrokh', 'Manchester'),
  (4, 'Theo', 'Brandreth', 'Glasgow'),
  (5, 'Cass', 'Delaney', 'Manchester');

CREATE TABLE Client (
  Id INTEGER PRIMARY KEY,
  Name TEXT,
  Industry TEXT,
  Country TEXT,
  MonthlyRetainer REAL,
  AccountManagerId INTEGER REFERENCES AccountManager(Id)
);
INSERT INTO Client VALUES
  (1, 'Bramblewick Foods', 'Food', 'UK', 6500, 1),
  (2, 'Northlight Bank', 'Finance', 'UK', 14000, 2),
  (3, 'Zephyr Air', 'Travel', 'Ireland', 9000, 1),
  (4, 'Tidy Paws', 'Retail', 'UK', NULL, 3),
  (5, 'Volta Bikes', 'Retail', 'Netherlands', 3800, 4),
  (6, 'Hearthside Insurance', 'Finance', 'UK', 11000, 2),
  (7, 'Fizzwell Drinks', 'Food', 'Ireland', 5200, 3),
  (8, 'Wander Cabins', 'Travel', 'UK', NULL, 4),
  (9, 'Cloudnest Software', 'Technology', 'Germany', 7600, 1),
  (10, 'Mossy Gardens', 'Retail', 'UK', 2400, 3);

CREATE TABLE Campaign (
  Id INTEGER PRIMARY KEY,
  ClientId INTEGER REFERENCES Client(Id),
  Name TEXT,
  Objective TEXT,
  Status TEXT,
  LaunchDate TEXT,
  Budget REAL
);
INSERT INTO Campaign
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<42)
SELECT i,
  (1+(i*i*18674+i*79458+45740)%100003%9),
  CASE (i-1)%7 WHEN 0 THEN 'Bright' WHEN 1 THEN 'Bold' WHEN 2 THEN 'Fresh' WHEN 3 THEN 'Golden' WHEN 4 THEN 'Urban' WHEN 5 THEN 'Little' WHEN 6 THEN 'Open' END||' '||CASE (i-1)%6 WHEN 0 THEN 'Horizons' WHEN 1 THEN 'Mornings' WHEN 2 THEN 'Moves' WHEN 3 THEN 'Days' WHEN 4 THEN 'Stories' WHEN 5 THEN 'Steps' END,
  CASE (i*i*88670+i*67050+42836)%100003%5 WHEN 0 THEN 'Awareness' WHEN 1 THEN 'Awareness' WHEN 2 THEN 'Leads' WHEN 3 THEN 'Sales' WHEN 4 THEN 'Sales' END,
  iif(i>39,'Draft',CASE (i*i*24602+i*93988+39162)%100003%6 WHEN 0 THEN 'Live' WHEN 1 THEN 'Live' WHEN 2 THEN 'Finished' WHEN 3 THEN 'Finished' WHEN 4 THEN 'Finished' WHEN 5 THEN 'Paused' END),
  iif(i>39,NULL,iif(i<5,date('2023-01-02','+'||(i*6)||' days'),date('2023-01-01','+'||((i*i*85104+i*58582+96316)%100003%821)||' days'))),
  (120+(i*i*46424+i*18345+23759)%100003%441)*100
FROM seq;

CREATE TABLE Placement (
  Id INTEGER PRIMARY KEY,
  CampaignId INTEGER REFERENCES Campaign(Id),
  RunDate TEXT,
  Channel TEXT,
  Format TEXT,
  Impressions INTEGER,
  Clicks INTEGER,
  Conversions INTEGER,
  MediaSpend REAL,
  AttributedRevenue REAL
);
INSERT INTO Placement
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<720)
SELECT i,
  (1+(i*i*77045+i*8492+53063)%100003%39),
  NULL,
  CASE (i*i*31719+i*89188+59548)%100003%8 WHEN 0 THEN 'Search' WHEN 1 THEN 'Search' WHEN 2 THEN 'Social' WHEN 3 THEN 'Social' WHEN 4 THEN 'Social' WHEN 5 THEN 'Display' WHEN 6 THEN 'YouTube' WHEN 7 THEN 'Podcast' END,
  CASE (i*i*10806+i*66604+79894)%100003%4 WHEN 0 THEN 'Video' WHEN 1 THEN 'Static' WHEN 2 THEN 'Static' WHEN 3 THEN 'Carousel' END,
  (8000+(i*i*4149+i*4687+57294)%100003%91001)*3,
  0,
  0,
  round(150+((i*i*19665+i*96997+24189)%100003%9973)*2750/9973.0,2),
  NULL
FROM seq;
UPDATE Placement SET RunDate=(SELECT date(LaunchDate,'+'||CAST((julianday('2025-06-18')-julianday(LaunchDate))*(Placement.Id*61%211)/210 AS INTEGER)||' days') FROM Campaign c WHERE c.Id=CampaignId), Clicks=Impressions*(20+(rowid*rowid*94787+rowid*89106+46415)%100003%241)/10000, Format=CASE Channel WHEN 'Search' THEN 'Text' WHEN 'YouTube' THEN 'Video' WHEN 'Podcast' THEN 'Audio' ELSE Format END;
UPDATE Placement SET Conversions=Clicks*(0+(rowid*rowid*71198+rowid*21377+9639)%100003%51)/1000;
UPDATE Placement SET AttributedRevenue=round(Conversions*round(25+((rowid*rowid*6704+rowid*85471+54133)%100003%9973)*85/9973.0,2),2);
