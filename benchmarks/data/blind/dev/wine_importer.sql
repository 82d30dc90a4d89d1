-- A wine importer. Quantities are cases and prices are pounds per case. All data is invented.

CREATE TABLE Producer (
  ProducerId INTEGER PRIMARY KEY,
  ProducerName TEXT,
  Country TEXT,
  Region TEXT,
  IsOrganic INTEGER
);
INSERT INTO Producer VALUES
  (1, 'Domaine Verlaine', 'France', 'Burgundy', 1),
  (2, 'Chateau Brissolle', 'France', 'Bordeaux', 0),
  (3, 'Cantina Morvetti', 'Italy', 'Piedmont', 0),
  (4, 'Poggio Alto Lume', 'Italy', 'Tuscany', 1),
  (5, 'Bodegas Arrieta Sol', 'Spain', 'Rioja', 0),
  (6, 'Weingut Falkenrath', 'Germany', 'Mosel', 1),
  (7, 'Quinta do Corvo Azul', 'Portugal', 'Douro', 0),
  (8, 'Finca Piedra Lenta', 'Argentina', 'Mendoza', 0),
  (9, 'Kereru Ridge', 'New Zealand', 'Marlborough', 1);

CREATE TABLE Wine (
  WineId INTEGER PRIMARY KEY,
  ProducerId INTEGER,
  WineName TEXT,
  Style TEXT,
  Grape TEXT,
  Vintage INTEGER,
  Abv REAL,
  CaseCost REAL,
  CaseListPrice REAL,
  CasesInStock INTEGER,
  FOREIGN KEY (ProducerId) REFERENCES Producer(ProducerId)
);
INSERT INTO Wine VALUES
  (1, 1, 'Les Alouettes', 'White', 'Chardonnay', 2021, 13, 148, 228, 42),
  (2, 1, 'Clos du Puits', 'Red', 'Pinot Noir', 2020, 13.5, 210, 330, 15),
  (3, 2, 'Grande Allee', 'Red', 'Merlot', 2018, 14, 125, 198, 88),
  (4, 2, 'Rosee du Matin', 'Rose', 'Merlot', 2022, 12, 54, 90, 130),
  (5, 3, 'Barolo Tre Colli', 'Red', 'Nebbiolo', 2017, 14.5, 245, 384, 9),
  (6, 3, 'Perla Brut', 'Sparkling', 'Chardonnay', NULL, 11.5, 72, 120, 164),
  (7, 4, 'Chianti Lume', 'Red', 'Sangiovese', 2020, 13.5, 68, 114, 0),
  (8, 5, 'Arrieta Reserva', 'Red', 'Tempranillo', 2018, 14.2, 84, 144, 73),
  (9, 5, 'Sol Rosado', 'Rose', 'Garnacha', 2022, 12.5, 41, 72, 56),
  (10, 6, 'Schiefer Kabinett', 'White', 'Riesling', 2022, 8.5, 79, 132, 27),
  (11, 6, 'Falken Sekt', 'Sparkling', 'Riesling', NULL, 12, 96, 156, 0),
  (12, 7, 'Corvo Tinto', 'Red', 'Touriga Nacional', 2019, 14, 59, 102, 210),
  (13, 8, 'Altura Malbec', 'Red', 'Malbec', 2021, 14.8, 63, 108, 95),
  (14, 8, 'Lenta Blanco', 'White', 'Torrontes', 2022, 13, 46, 78, 34);

CREATE TABLE SalesRep (
  SalesRepId INTEGER PRIMARY KEY,
  FirstName TEXT,
  LastName TEXT,
  Territory TEXT
);
INSERT INTO SalesRep VALUES
  (1, 'Fiona', 'Garrick', 'North'),
  (2, 'Marco', 'Bellamy', 'London'),
  (3, 'Ines', 'Rowntree', 'South West'),
  (4, 'Dev', 'Chauhan', 'London'),
  (5, 'Polly', 'Strand', 'North');

CREATE TABLE Customer (
  CustomerId INTEGER PRIMARY KEY,
  CustomerName TEXT,
  Channel TEXT,
  City TEXT,
  CreditLimit REAL,
  SalesRepId INTEGER,
  FOREIGN KEY (SalesRepId) REFERENCES SalesRep(SalesRepId)
);
INSERT INTO Customer VALUES
  (1, 'The Gilded Heron', 'Restaurant', 'London', 12000, 2),
  (2, 'Cork and Candle', 'Bar', 'Bristol', 5000, 3),
  (3, 'Harrowgate Cellars', 'Retail', 'Leeds', 20000, 1),
  (4, 'Hotel Marchmont', 'Hotel', 'Edinburgh', 25000, 1),
  (5, 'Osteria Nove', 'Restaurant', 'London', 8000, 4),
  (6, 'Bottle Yard', 'Retail', 'Bath', 9000, 3),
  (7, 'The Tipsy Vicar', 'Bar', 'London', NULL, 2),
  (8, 'Saltmarsh Kitchen', 'Restaurant', 'Bristol', 6000, 3),
  (9, 'Belgrave Park Hotel', 'Hotel', 'London', 30000, 4),
  (10, 'Vine Street Wines', 'Retail', 'London', 15000, 2),
  (11, 'Ember Grill', 'Restaurant', 'Leeds', 7000, 1),
  (12, 'Little Decanter', 'Bar', 'Edinburgh', 3000, 1),
  (13, 'Pier Nine', 'Restaurant', 'Bath', NULL, 3),
  (14, 'Amphora Stores', 'Retail', 'London', 4000, 4);

CREATE TABLE SalesOrder (
  OrderId INTEGER PRIMARY KEY,
  CustomerId INTEGER,
  OrderDate TEXT,
  Status TEXT,
  FOREIGN KEY (CustomerId) REFERENCES Customer(CustomerId)
);
INSERT INTO SalesOrder
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<300)
SELECT i,
  (1+(i*i*62252+i*6103+4189)%100003%12),
  date('2023-01-01','+'||((i*i*72277+i*23754+6858)%100003%900)||' days'),
  CASE (i*i*39049+i*23550+90405)%100003%8 WHEN 0 THEN 'Paid' WHEN 1 THEN 'Paid' WHEN 2 THEN 'Paid' WHEN 3 THEN 'Paid' WHEN 4 THEN 'Paid' WHEN 5 THEN 'Paid' WHEN 6 THEN 'Invoiced' WHEN 7 THEN 'Overdue' END
FROM seq;

CREATE TABLE OrderLine (
  OrderLineId INTEGER PRIMARY KEY,
  OrderId INTEGER,
  WineId INTEGER,
  Cases INTEGER,
  PricePerCase REAL,
  FOREIGN KEY (OrderId) REFERENCES SalesOrder(OrderId),
  FOREIGN KEY (WineId) REFERENCES Wine(WineId)
);
INSERT INTO OrderLine
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<680)
SELECT i,
  iif(i<=300,i,(1+(i*i*49441+i*19346+5404)%100003%300)),
  (1+(i*i*99735+i*39388+71770)%100003%13),
  (1+(i*i*88283+i*41694+82914)%100003%18),
  0
FROM seq;
UPDATE OrderLine SET PricePerCase=round((SELECT CaseListPrice FROM Wine w WHERE w.WineId=OrderLine.WineId)*(86+(rowid*rowid*16324+rowid*18903+12485)%100003%15)/100.0,2);

CREATE TABLE Shipment (
  ShipmentId INTEGER PRIMARY KEY,
  ProducerId INTEGER,
  ShippedDate TEXT,
  ArrivedDate TEXT,
  Port TEXT,
  Pallets INTEGER,
  FreightCost REAL,
  DutyPaid REAL,
  FOREIGN KEY (ProducerId) REFERENCES Producer(ProducerId)
);
INSERT INTO Shipment
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<110)
SELECT i,
  (1+(i*i*51103+i*12847+63805)%100003%8),
  date('2023-01-01','+'||((i*i*4109+i*85481+12078)%100003%900)||' days'),
  NULL,
  CASE (i*i*58287+i*32339+87862)%100003%3 WHEN 0 THEN 'Tilbury' WHEN 1 THEN 'Felixstowe' WHEN 2 THEN 'Southampton' END,
  (1+(i*i*38506+i*20307+79222)%100003%9),
  round(300+((i*i*33366+i*51910+78789)%100003%9973)*2300/9973.0,2),
  round(900+((i*i*21955+i*43221+59924)%100003%9973)*6100/9973.0,2)
FROM seq;
UPDATE Shipment SET ArrivedDate=iif(ShippedDate>'2025-05-05',NULL,date(ShippedDate,'+'||(5+(rowid*rowid*62206+rowid*98851+26183)%100003%34)||' days'));
