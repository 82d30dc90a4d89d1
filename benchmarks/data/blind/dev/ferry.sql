-- A ferry company. All data is invented.

CREATE TABLE ports (
  port_id INTEGER PRIMARY KEY,
  port_name TEXT,
  island TEXT,
  has_cafe INTEGER
);
INSERT INTO ports VALUES
  (1, 'Ardmorran', NULL, 1),
  (2, 'Skerry Quay', 'Hallay', 1),
  (3, 'Port Ennis', 'Torsa Mor', 0),
  (4, 'Kilbrennie', NULL, 1),
  (5, 'Northhaven', 'Vaila Beg', 0),
  (6, 'Seal Point', 'Hallay', 0);

CREATE TABLE routes (
  route_id INTEGER PRIMARY KEY,
  route_name TEXT,
  origin_port_id INTEGER REFERENCES ports(port_id),
  destination_port_id INTEGER REFERENCES ports(port_id),
  distance_nm REAL,
  crossing_minutes INTEGER
);
INSERT INTO routes VALUES
  (1, 'Hallay Link', 1, 2, 14, 55),
  (2, 'Torsa Crossing', 1, 3, 27, 105),
  (3, 'Northern Run', 4, 5, 46, 170),
  (4, 'Sound Hopper', 2, 3, 8, 35),
  (5, 'Kilbrennie Express', 4, 2, 19, 60),
  (6, 'Outer Loop', 5, 3, 33, 130);

CREATE TABLE vessels (
  vessel_id INTEGER PRIMARY KEY,
  vessel_name TEXT,
  vessel_type TEXT,
  passenger_capacity INTEGER,
  car_capacity INTEGER,
  year_built INTEGER
);
INSERT INTO vessels VALUES
  (1, 'Grey Petrel', 'Ro-ro', 450, 80, 2004),
  (2, 'Island Maid', 'Ro-ro', 320, 55, 1996),
  (3, 'Swift Tern', 'Catamaran', 220, 0, 2018),
  (4, 'Lady Morven', 'Ro-ro', 600, 110, 2012),
  (5, 'Puffin', 'Catamaran', 180, 0, 2021),
  (6, 'Old Fulmar', 'Ro-ro', 260, 40, 1987);

CREATE TABLE crew (
  crew_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  role TEXT,
  home_port_id INTEGER REFERENCES ports(port_id),
  salary REAL
);
INSERT INTO crew VALUES
  (1, 'Moira', 'Buchan', 'Captain', 1, 68000),
  (2, 'Euan', 'Tulloch', 'Captain', 4, 64500),
  (3, 'Sigrid', 'Halcrow', 'Captain', 2, 66200),
  (4, 'Rab', 'Kerrigan', 'Captain', 1, 59000),
  (5, 'Ailsa', 'Munro', 'Engineer', 1, 51000),
  (6, 'Piotr', 'Wrona', 'Engineer', 4, 48500),
  (7, 'Finn', 'Isbister', 'Deckhand', 2, 28400),
  (8, 'Kirsty', 'Laird', 'Deckhand', 1, 27600),
  (9, 'Joel', 'Amadi', 'Steward', 4, 25900);

CREATE TABLE sailings (
  sailing_id INTEGER PRIMARY KEY,
  route_id INTEGER REFERENCES routes(route_id),
  vessel_id INTEGER REFERENCES vessels(vessel_id),
  captain_id INTEGER REFERENCES crew(crew_id),
  sailing_date TEXT,
  status TEXT,
  delay_minutes INTEGER,
  passengers INTEGER,
  fuel_litres REAL
);
INSERT INTO sailings
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<480)
SELECT i,
  CASE (i*i*38752+i*29931+69710)%100003%9 WHEN 0 THEN 1 WHEN 1 THEN 1 WHEN 2 THEN 1 WHEN 3 THEN 2 WHEN 4 THEN 2 WHEN 5 THEN 3 WHEN 6 THEN 4 WHEN 7 THEN 4 WHEN 8 THEN 5 END,
  CASE (i*i*65413+i*26510+8779)%100003%7 WHEN 0 THEN 1 WHEN 1 THEN 1 WHEN 2 THEN 2 WHEN 3 THEN 3 WHEN 4 THEN 4 WHEN 5 THEN 4 WHEN 6 THEN 5 END,
  CASE (i*i*50554+i*67459+96001)%100003%5 WHEN 0 THEN 1 WHEN 1 THEN 1 WHEN 2 THEN 2 WHEN 3 THEN 2 WHEN 4 THEN 3 END,
  date('2023-02-01','+'||((i*i*61220+i*44642+77425)%100003%869)||' days'),
  iif(((i*i*33607+i*54059+38129)%100003%100<9),'cancelled','completed'),
  iif(((i*i*71008+i*91576+56706)%100003%100<55),0,(1+(i*i*43356+i*61860+16767)%100003%95)),
  NULL,
  NULL
FROM seq;
UPDATE sailings SET passengers=(SELECT passenger_capacity FROM vessels v WHERE v.vessel_id=sailings.vessel_id)*(150+(rowid*rowid*80842+rowid*89214+4024)%100003%801)/1000, fuel_litres=round((SELECT distance_nm FROM routes r WHERE r.route_id=sailings.route_id)*round(22+((rowid*rowid*84507+rowid*39244+85442)%100003%9973)*16/9973.0,2),1);
UPDATE sailings SET passengers=NULL,delay_minutes=NULL,fuel_litres=NULL WHERE status='cancelled';

CREATE TABLE customers (
  customer_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  country TEXT,
  is_islander INTEGER
);
INSERT INTO customers
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<100)
SELECT i,
  CASE (i+19)%23 WHEN 0 THEN 'Amara' WHEN 1 THEN 'Ben' WHEN 2 THEN 'Carys' WHEN 3 THEN 'Dmitri' WHEN 4 THEN 'Elena' WHEN 5 THEN 'Farid' WHEN 6 THEN 'Greta' WHEN 7 THEN 'Hugo' WHEN 8 THEN 'Imogen' WHEN 9 THEN 'Jonas' WHEN 10 THEN 'Keiko' WHEN 11 THEN 'Liam' WHEN 12 THEN 'Maya' WHEN 13 THEN 'Nikhil' WHEN 14 THEN 'Orla' WHEN 15 THEN 'Pavel' WHEN 16 THEN 'Rosa' WHEN 17 THEN 'Stefan' WHEN 18 THEN 'Tara' WHEN 19 THEN 'Umar' WHEN 20 THEN 'Vera' WHEN 21 THEN 'Wes' WHEN 22 THEN 'Yasmin' END,
  CASE (i*7+17)%29 WHEN 0 THEN 'Abbott' WHEN 1 THEN 'Banerjee' WHEN 2 THEN 'Costa' WHEN 3 THEN 'Doyle' WHEN 4 THEN 'Eriksen' WHEN 5 THEN 'Fontaine' WHEN 6 THEN 'Gallagher' WHEN 7 THEN 'Haddad' WHEN 8 THEN 'Ibarra' WHEN 9 THEN 'Jansen' WHEN 10 THEN 'Kowalski' WHEN 11 THEN 'Lindqvist' WHEN 12 THEN 'Mensah' WHEN 13 THEN 'Novak' WHEN 14 THEN 'Okafor' WHEN 15 THEN 'Pereira' WHEN 16 THEN 'Quigley' WHEN 17 THEN 'Rahman' WHEN 18 THEN 'Sato' WHEN 19 THEN 'Thorne' WHEN 20 THEN 'Ueda' WHEN 21 THEN 'Varga' WHEN 22 THEN 'Whitlock' WHEN 23 THEN 'Yilmaz' WHEN 24 THEN 'Zielinski' WHEN 25 THEN 'Marsh' WHEN 26 THEN 'Petrov' WHEN 27 THEN 'Nakamura' WHEN 28 THEN 'Ashby' END,
  CASE (i*i*64736+i*32719+80147)%100003%7 WHEN 0 THEN 'Scotland' WHEN 1 THEN 'Scotland' WHEN 2 THEN 'Scotland' WHEN 3 THEN 'England' WHEN 4 THEN 'England' WHEN 5 THEN 'Germany' WHEN 6 THEN 'Netherlands' END,
  0
FROM seq;
UPDATE customers SET is_islander=1 WHERE country='Scotland' AND ((rowid*rowid*41116+rowid*1306+24194)%100003%100<50);

CREATE TABLE bookings (
  booking_id INTEGER PRIMARY KEY,
  customer_id INTEGER REFERENCES customers(customer_id),
  sailing_id INTEGER REFERENCES sailings(sailing_id),
  ticket_type TEXT,
  channel TEXT,
  fare REAL
);
INSERT INTO bookings
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<760)
SELECT i,
  (1+(i*i*96417+i*6803+13342)%100003%93),
  (1+(i*i*68801+i*58134+2741)%100003%480),
  CASE (i*i*28455+i*82693+64615)%100003%7 WHEN 0 THEN 'Foot' WHEN 1 THEN 'Foot' WHEN 2 THEN 'Car' WHEN 3 THEN 'Car' WHEN 4 THEN 'Car' WHEN 5 THEN 'Campervan' WHEN 6 THEN 'Bicycle' END,
  CASE (i*i*61620+i*94469+76245)%100003%6 WHEN 0 THEN 'web' WHEN 1 THEN 'web' WHEN 2 THEN 'web' WHEN 3 THEN 'app' WHEN 4 THEN 'phone' WHEN 5 THEN 'ticket office' END,
  0
FROM seq;
DELETE FROM bookings WHERE sailing_id IN (SELECT sailing_id FROM sailings WHERE status='cancelled');
UPDATE bookings SET ticket_type='Foot' WHERE ticket_type IN ('Car','Campervan') AND sailing_id IN (SELECT sailing_id FROM sailings WHERE vessel_id IN (3,5));
UPDATE bookings SET fare=CASE ticket_type WHEN 'Car' THEN round(45+((rowid*rowid*42515+rowid*70745+33830)%100003%9973)*85/9973.0,2) WHEN 'Campervan' THEN round(90+((rowid*rowid*69357+rowid*12081+36935)%100003%9973)*130/9973.0,2) ELSE round(8+((rowid*rowid*80788+rowid*59946+35222)%100003%9973)*32/9973.0,2) END;

CREATE TABLE maintenance (
  maintenance_id INTEGER PRIMARY KEY,
  vessel_id INTEGER REFERENCES vessels(vessel_id),
  work_date TEXT,
  work_type TEXT,
  cost REAL,
  days_out_of_service INTEGER
);
INSERT INTO maintenance
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<70)
SELECT i,
  CASE (i*i*77879+i*22075+57314)%100003%7 WHEN 0 THEN 1 WHEN 1 THEN 2 WHEN 2 THEN 2 WHEN 3 THEN 3 WHEN 4 THEN 4 WHEN 5 THEN 6 WHEN 6 THEN 6 END,
  date('2023-01-01','+'||((i*i*87119+i*83432+72343)%100003%900)||' days'),
  CASE (i*i*89901+i*70541+24509)%100003%5 WHEN 0 THEN 'Engine' WHEN 1 THEN 'Engine' WHEN 2 THEN 'Hull' WHEN 3 THEN 'Electrical' WHEN 4 THEN 'Safety inspection' END,
  round(800+((i*i*87644+i*76737+32984)%100003%9973)*41200/9973.0,2),
  (0+(i*i*83263+i*81242+39897)%100003%13)
FROM seq;
