-- A coworking operator. All data is invented.

CREATE TABLE locations (
  location_id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  desks INTEGER,
  monthly_rent REAL
);
INSERT INTO locations VALUES
  (1, 'Foundry', 'Leeds', 120, 14500),
  (2, 'Canal House', 'Manchester', 85, 12800),
  (3, 'Printworks', 'Leeds', 60, 7400),
  (4, 'Quayside', 'Newcastle', 95, 9100),
  (5, 'Old Bank', 'York', 40, 5600);

CREATE TABLE plans (
  plan_id INTEGER PRIMARY KEY,
  name TEXT,
  monthly_price REAL,
  included_hours INTEGER
);
INSERT INTO plans VALUES
  (1, 'Flex', 95, 2),
  (2, 'Hot Desk', 180, 5),
  (3, 'Dedicated Desk', 295, 10),
  (4, 'Private Office', 720, 25),
  (5, 'Night Owl', 60, NULL);

CREATE TABLE rooms (
  room_id INTEGER PRIMARY KEY,
  location_id INTEGER REFERENCES locations(location_id),
  name TEXT,
  seats INTEGER,
  hourly_rate REAL,
  has_video INTEGER
);
INSERT INTO rooms VALUES
  (1, 1, 'Anvil', 4, 18, 0),
  (2, 1, 'Furnace', 14, 45, 1),
  (3, 2, 'Lock', 6, 24, 1),
  (4, 2, 'Towpath', 10, 36, 1),
  (5, 3, 'Inkwell', 3, 12, 0),
  (6, 3, 'Galley', 8, 28, 0),
  (7, 4, 'Baltic', 20, 60, 1),
  (8, 4, 'Keel', 5, 20, 0),
  (9, 5, 'Vault', 12, 40, 1);

CREATE TABLE members (
  member_id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  company TEXT,
  email TEXT,
  location_id INTEGER REFERENCES locations(location_id),
  plan_id INTEGER REFERENCES plans(plan_id),
  joined_on TEXT,
  status TEXT
);
INSERT INTO members
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<90)
SELECT i,
  CASE (i+3)%23 WHEN 0 THEN 'Amara' WHEN 1 THEN 'Ben' WHEN 2 THEN 'Carys' WHEN 3 THEN 'Dmitri' WHEN 4 THEN 'Elena' WHEN 5 THEN 'Farid' WHEN 6 THEN 'Greta' WHEN 7 THEN 'Hugo' WHEN 8 THEN 'Imogen' WHEN 9 THEN 'Jonas' WHEN 10 THEN 'Keiko' WHEN 11 THEN 'Liam' WHEN 12 THEN 'Maya' WHEN 13 THEN 'Nikhil' WHEN 14 THEN 'Orla' WHEN 15 THEN 'Pavel' WHEN 16 THEN 'Rosa' WHEN 17 THEN 'Stefan' WHEN 18 THEN 'Tara' WHEN 19 THEN 'Umar' WHEN 20 THEN 'Vera' WHEN 21 THEN 'Wes' WHEN 22 THEN 'Yasmin' END,
  CASE (i*7+5)%29 WHEN 0 THEN 'Abbott' WHEN 1 THEN 'Banerjee' WHEN 2 THEN 'Costa' WHEN 3 THEN 'Doyle' WHEN 4 THEN 'Eriksen' WHEN 5 THEN 'Fontaine' WHEN 6 THEN 'Gallagher' WHEN 7 THEN 'Haddad' WHEN 8 THEN 'Ibarra' WHEN 9 THEN 'Jansen' WHEN 10 THEN 'Kowalski' WHEN 11 THEN 'Lindqvist' WHEN 12 THEN 'Mensah' WHEN 13 THEN 'Novak' WHEN 14 THEN 'Okafor' WHEN 15 THEN 'Pereira' WHEN 16 THEN 'Quigley' WHEN 17 THEN 'Rahman' WHEN 18 THEN 'Sato' WHEN 19 THEN 'Thorne' WHEN 20 THEN 'Ueda' WHEN 21 THEN 'Varga' WHEN 22 THEN 'Whitlock' WHEN 23 THEN 'Yilmaz' WHEN 24 THEN 'Zielinski' WHEN 25 THEN 'Marsh' WHEN 26 THEN 'Petrov' WHEN 27 THEN 'Nakamura' WHEN 28 THEN 'Ashby' END,
  CASE (i*i*40648+i*65946+21199)%100003%8 WHEN 0 THEN 'Pixelmoor' WHEN 1 THEN 'Tern Legal' WHEN 2 THEN 'Oakbyte' WHEN 3 THEN 'Sundial PR' WHEN 4 THEN 'Kiln Analytics' WHEN 5 THEN 'Oakbyte' WHEN 6 THEN NULL WHEN 7 THEN NULL END,
  lower(CASE (i+3)%23 WHEN 0 THEN 'Amara' WHEN 1 THEN 'Ben' WHEN 2 THEN 'Carys' WHEN 3 THEN 'Dmitri' WHEN 4 THEN 'Elena' WHEN 5 THEN 'Farid' WHEN 6 THEN 'Greta' WHEN 7 THEN 'Hugo' WHEN 8 THEN 'Imogen' WHEN 9 THEN 'Jonas' WHEN 10 THEN 'Keiko' WHEN 11 THEN 'Liam' WHEN 12 THEN 'Maya' WHEN 13 THEN 'Nikhil' WHEN 14 THEN 'Orla' WHEN 15 THEN 'Pavel' WHEN 16 THEN 'Rosa' WHEN 17 THEN 'Stefan' WHEN 18 THEN 'Tara' WHEN 19 THEN 'Umar' WHEN 20 THEN 'Vera' WHEN 21 THEN 'Wes' WHEN 22 THEN 'Yasmin' END||'.'||CASE (i*7+5)%29 WHEN 0 THEN 'Abbott' WHEN 1 THEN 'Banerjee' WHEN 2 THEN 'Costa' WHEN 3 THEN 'Doyle' WHEN 4 THEN 'Eriksen' WHEN 5 THEN 'Fontaine' WHEN 6 THEN 'Gallagher' WHEN 7 THEN 'Haddad' WHEN 8 THEN 'Ibarra' WHEN 9 THEN 'Jansen' WHEN 10 THEN 'Kowalski' WHEN 11 THEN 'Lindqvist' WHEN 12 THEN 'Mensah' WHEN 13 THEN 'Novak' WHEN 14 THEN 'Okafor' WHEN 15 THEN 'Pereira' WHEN 16 THEN 'Quigley' WHEN 17 THEN 'Rahman' WHEN 18 THEN 'Sato' WHEN 19 THEN 'Thorne' WHEN 20 THEN 'Ueda' WHEN 21 THEN 'Varga' WHEN 22 THEN 'Whitlock' WHEN 23 THEN 'Yilmaz' WHEN 24 THEN 'Zielinski' WHEN 25 THEN 'Marsh' WHEN 26 THEN 'Petrov' WHEN 27 THEN 'Nakamura' WHEN 28 THEN 'Ashby' END)||'@example.org',
  CASE (i*i*67884+i*75475+59437)%100003%8 WHEN 0 THEN 1 WHEN 1 THEN 1 WHEN 2 THEN 1 WHEN 3 THEN 2 WHEN 4 THEN 2 WHEN 5 THEN 3 WHEN 6 THEN 4 WHEN 7 THEN 4 END,
  CASE (i*i*46666+i*61842+50647)%100003%8 WHEN 0 THEN 1 WHEN 1 THEN 1 WHEN 2 THEN 2 WHEN 3 THEN 2 WHEN 4 THEN 2 WHEN 5 THEN 3 WHEN 6 THEN 3 WHEN 7 THEN 4 END,
  date('2023-01-01','+'||((i*i*46752+i*28396+64515)%100003%900)||' days'),
  CASE (i*i*85311+i*36773+8727)%100003%6 WHEN 0 THEN 'active' WHEN 1 THEN 'active' WHEN 2 THEN 'active' WHEN 3 THEN 'active' WHEN 4 THEN 'paused' WHEN 5 THEN 'cancelled' END
FROM seq;

CREATE TABLE bookings (
  booking_id INTEGER PRIMARY KEY,
  room_id INTEGER REFERENCES rooms(room_id),
  member_id INTEGER REFERENCES members(member_id),
  booking_date TEXT,
  hours REAL,
  attendees INTEGER,
  charge REAL
);
INSERT INTO bookings
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<560)
SELECT i,
  (1+(i*i*45726+i*52171+27889)%100003%8),
  (1+(i*i*77941+i*33473+51026)%100003%80),
  date('2023-01-01','+'||((i*i*12944+i*34210+33106)%100003%900)||' days'),
  (2+(i*i*26253+i*97327+13668)%100003%11)/2.0,
  0,
  0
FROM seq;
UPDATE bookings SET charge=hours*(SELECT hourly_rate FROM rooms r WHERE r.room_id=bookings.room_id), attendees=2+(0+(rowid*rowid*28632+rowid*53990+97138)%100003%100)%(SELECT seats-1 FROM rooms r WHERE r.room_id=bookings.room_id);

CREATE TABLE invoices (
  invoice_id INTEGER PRIMARY KEY,
  member_id INTEGER REFERENCES members(member_id),
  issued_on TEXT,
  amount REAL,
  paid_on TEXT
);
INSERT INTO invoices
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<480)
SELECT i,
  (1+(i*i*51544+i*10651+64966)%100003%86),
  date('2023-01-01','+'||((i*i*63375+i*24647+97521)%100003%900)||' days'),
  0,
  NULL
FROM seq;
UPDATE invoices SET amount=round(0+((rowid*rowid*5499+rowid*3216+90969)%100003%9973)*60/9973.0,2)+(SELECT monthly_price FROM members JOIN plans USING(plan_id) WHERE member_id=invoices.member_id), paid_on=iif(((rowid*rowid*42439+rowid*13476+87388)%100003%100<8),NULL,min('2025-06-18',date(issued_on,'+'||(0+(rowid*rowid*11961+rowid*1739+63529)%100003%36)||' days')));
UPDATE members SET joined_on=min(joined_on,coalesce((SELECT min(issued_on) FROM invoices v WHERE v.member_id=members.member_id),joined_on),coalesce((SELECT min(booking_date) FROM bookings b WHERE b.member_id=members.member_id),joined_on));

CREATE TABLE tickets (
  ticket_id INTEGER PRIMARY KEY,
  location_id INTEGER REFERENCES locations(location_id),
  category TEXT,
  priority TEXT,
  opened_on TEXT,
  status TEXT
);
INSERT INTO tickets
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<140)
SELECT i,
  (1+(i*i*90882+i*8344+30435)%100003%4),
  CASE (i*i*30366+i*43502+55018)%100003%6 WHEN 0 THEN 'Wifi' WHEN 1 THEN 'Wifi' WHEN 2 THEN 'Heating' WHEN 3 THEN 'Printer' WHEN 4 THEN 'Cleaning' WHEN 5 THEN 'Door access' END,
  CASE (i*i*39742+i*6703+97049)%100003%4 WHEN 0 THEN 'low' WHEN 1 THEN 'medium' WHEN 2 THEN 'medium' WHEN 3 THEN 'high' END,
  date('2023-01-01','+'||((i*i*52188+i*42871+62839)%100003%900)||' days'),
  CASE (i*i*37496+i*3600+74614)%100003%5 WHEN 0 THEN 'open' WHEN 1 THEN 'closed' WHEN 2 THEN 'closed' WHEN 3 THEN 'closed' WHEN 4 THEN 'closed' END
FROM seq;
