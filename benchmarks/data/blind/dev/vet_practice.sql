-- A veterinary practice. All data is invented.

CREATE TABLE vets (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  specialty TEXT,
  hired_on TEXT
);
INSERT INTO vets VALUES
  (1, 'Helen', 'Prosser', 'Surgery', '2023-01-01'),
  (2, 'Tom', 'Adeyemi', 'General', '2023-01-01'),
  (3, 'Sofia', 'Brandt', 'Dentistry', '2023-01-01'),
  (4, 'Callum', 'Reid', 'General', '2023-01-01'),
  (5, 'Mei', 'Tan', 'Exotics', '2023-01-01'),
  (6, 'Noah', 'Fairley', 'General', '2025-06-09');

CREATE TABLE treatments (
  id INTEGER PRIMARY KEY,
  name TEXT,
  category TEXT,
  list_price REAL
);
INSERT INTO treatments VALUES
  (1, 'Annual booster', 'Preventive', 52),
  (2, 'Microchipping', 'Preventive', 24),
  (3, 'Worming', 'Preventive', 18),
  (4, 'Neutering', 'Surgery', 240),
  (5, 'Lump removal', 'Surgery', 385),
  (6, 'Scale and polish', 'Dental', 195),
  (7, 'Tooth extraction', 'Dental', 160),
  (8, 'Blood panel', 'Diagnostics', 88),
  (9, 'X-ray', 'Diagnostics', 135),
  (10, 'Ultrasound', 'Diagnostics', 150),
  (11, 'Cruciate repair', 'Surgery', 1850);

CREATE TABLE owners (
  id INTEGER PRIMARY KEY,
  first_name TEXT,
  last_name TEXT,
  town TEXT,
  phone TEXT,
  email TEXT,
  registered_on TEXT
);
INSERT INTO owners
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<70)
SELECT i,
  CASE (i+0)%23 WHEN 0 THEN 'Amara' WHEN 1 THEN 'Ben' WHEN 2 THEN 'Carys' WHEN 3 THEN 'Dmitri' WHEN 4 THEN 'Elena' WHEN 5 THEN 'Farid' WHEN 6 THEN 'Greta' WHEN 7 THEN 'Hugo' WHEN 8 THEN 'Imogen' WHEN 9 THEN 'Jonas' WHEN 10 THEN 'Keiko' WHEN 11 THEN 'Liam' WHEN 12 THEN 'Maya' WHEN 13 THEN 'Nikhil' WHEN 14 THEN 'Orla' WHEN 15 THEN 'Pavel' WHEN 16 THEN 'Rosa' WHEN 17 THEN 'Stefan' WHEN 18 THEN 'Tara' WHEN 19 THEN 'Umar' WHEN 20 THEN 'Vera' WHEN 21 THEN 'Wes' WHEN 22 THEN 'Yasmin' END,
  CASE (i*7+0)%29 WHEN 0 THEN 'Abbott' WHEN 1 THEN 'Banerjee' WHEN 2 THEN 'Costa' WHEN 3 THEN 'Doyle' WHEN 4 THEN 'Eriksen' WHEN 5 THEN 'Fontaine' WHEN 6 THEN 'Gallagher' WHEN 7 THEN 'Haddad' WHEN 8 THEN 'Ibarra' WHEN 9 THEN 'Jansen' WHEN 10 THEN 'Kowalski' WHEN 11 THEN 'Lindqvist' WHEN 12 THEN 'Mensah' WHEN 13 THEN 'Novak' WHEN 14 THEN 'Okafor' WHEN 15 THEN 'Pereira' WHEN 16 THEN 'Quigley' WHEN 17 THEN 'Rahman' WHEN 18 THEN 'Sato' WHEN 19 THEN 'Thorne' WHEN 20 THEN 'Ueda' WHEN 21 THEN 'Varga' WHEN 22 THEN 'Whitlock' WHEN 23 THEN 'Yilmaz' WHEN 24 THEN 'Zielinski' WHEN 25 THEN 'Marsh' WHEN 26 THEN 'Petrov' WHEN 27 THEN 'Nakamura' WHEN 28 THEN 'Ashby' END,
  CASE (i*i*62305+i*17054+24190)%100003%6 WHEN 0 THEN 'Ludlow' WHEN 1 THEN 'Ludlow' WHEN 2 THEN 'Leominster' WHEN 3 THEN 'Tenbury' WHEN 4 THEN 'Knighton' WHEN 5 THEN 'Clun' END,
  '07700 900'||(100+i*7),
  iif(((i*i*49175+i*44978+54922)%100003%100<15),NULL,lower(CASE (i+0)%23 WHEN 0 THEN 'Amara' WHEN 1 THEN 'Ben' WHEN 2 THEN 'Carys' WHEN 3 THEN 'Dmitri' WHEN 4 THEN 'Elena' WHEN 5 THEN 'Farid' WHEN 6 THEN 'Greta' WHEN 7 THEN 'Hugo' WHEN 8 THEN 'Imogen' WHEN 9 THEN 'Jonas' WHEN 10 THEN 'Keiko' WHEN 11 THEN 'Liam' WHEN 12 THEN 'Maya' WHEN 13 THEN 'Nikhil' WHEN 14 THEN 'Orla' WHEN 15 THEN 'Pavel' WHEN 16 THEN 'Rosa' WHEN 17 THEN 'Stefan' WHEN 18 THEN 'Tara' WHEN 19 THEN 'Umar' WHEN 20 THEN 'Vera' WHEN 21 THEN 'Wes' WHEN 22 THEN 'Yasmin' END||'.'||CASE (i*7+0)%29 WHEN 0 THEN 'Abbott' WHEN 1 THEN 'Banerjee' WHEN 2 THEN 'Costa' WHEN 3 THEN 'Doyle' WHEN 4 THEN 'Eriksen' WHEN 5 THEN 'Fontaine' WHEN 6 THEN 'Gallagher' WHEN 7 THEN 'Haddad' WHEN 8 THEN 'Ibarra' WHEN 9 THEN 'Jansen' WHEN 10 THEN 'Kowalski' WHEN 11 THEN 'Lindqvist' WHEN 12 THEN 'Mensah' WHEN 13 THEN 'Novak' WHEN 14 THEN 'Okafor' WHEN 15 THEN 'Pereira' WHEN 16 THEN 'Quigley' WHEN 17 THEN 'Rahman' WHEN 18 THEN 'Sato' WHEN 19 THEN 'Thorne' WHEN 20 THEN 'Ueda' WHEN 21 THEN 'Varga' WHEN 22 THEN 'Whitlock' WHEN 23 THEN 'Yilmaz' WHEN 24 THEN 'Zielinski' WHEN 25 THEN 'Marsh' WHEN 26 THEN 'Petrov' WHEN 27 THEN 'Nakamura' WHEN 28 THEN 'Ashby' END)||'@example.com'),
  date('2023-01-01','+'||((i*i*14545+i*19209+94343)%100003%900)||' days')
FROM seq;

CREATE TABLE pets (
  id INTEGER PRIMARY KEY,
  owner_id INTEGER REFERENCES owners(id),
  name TEXT,
  species TEXT,
  sex TEXT,
  weight_kg REAL,
  insured INTEGER
);
INSERT INTO pets
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<96)
SELECT i,
  (1+(i*i*42505+i*20617+35026)%100003%64),
  CASE (i-1)%96 WHEN 0 THEN 'Biscuit' WHEN 1 THEN 'Luna' WHEN 2 THEN 'Milo' WHEN 3 THEN 'Pepper' WHEN 4 THEN 'Otis' WHEN 5 THEN 'Willow' WHEN 6 THEN 'Ziggy' WHEN 7 THEN 'Nala' WHEN 8 THEN 'Rufus' WHEN 9 THEN 'Mabel' WHEN 10 THEN 'Teddy' WHEN 11 THEN 'Olive' WHEN 12 THEN 'Bramble' WHEN 13 THEN 'Cleo' WHEN 14 THEN 'Dexter' WHEN 15 THEN 'Fig' WHEN 16 THEN 'Gus' WHEN 17 THEN 'Hazel' WHEN 18 THEN 'Indy' WHEN 19 THEN 'Juno' WHEN 20 THEN 'Koda' WHEN 21 THEN 'Lottie' WHEN 22 THEN 'Monty' WHEN 23 THEN 'Nutmeg' WHEN 24 THEN 'Ozzy' WHEN 25 THEN 'Pickle' WHEN 26 THEN 'Quince' WHEN 27 THEN 'Rolo' WHEN 28 THEN 'Scout' WHEN 29 THEN 'Tilly' WHEN 30 THEN 'Uma' WHEN 31 THEN 'Vinnie' WHEN 32 THEN 'Waffle' WHEN 33 THEN 'Yogi' WHEN 34 THEN 'Zelda' WHEN 35 THEN 'Alfie' WHEN 36 THEN 'Bonnie' WHEN 37 THEN 'Chester' WHEN 38 THEN 'Dottie' WHEN 39 THEN 'Elmo' WHEN 40 THEN 'Fudge' WHEN 41 THEN 'Ginger' WHEN 42 THEN 'Hector' WHEN 43 THEN 'Ivy' WHEN 44 THEN 'Jasper' WHEN 45 THEN 'Kiki' WHEN 46 THEN 'Loki' WHEN 47 THEN 'Maple' WHEN 48 THEN 'Nero' WHEN 49 THEN 'Oreo' WHEN 50 THEN 'Poppy' WHEN 51 THEN 'Rocco' WHEN 52 THEN 'Sable' WHEN 53 THEN 'Tango' WHEN 54 THEN 'Velvet' WHEN 55 THEN 'Winnie' WHEN 56 THEN 'Archie' WHEN 57 THEN 'Bandit' WHEN 58 THEN 'Cocoa' WHEN 59 THEN 'Digby' WHEN 60 THEN 'Echo' WHEN 61 THEN 'Flint' WHEN 62 THEN 'Gizmo' WHEN 63 THEN 'Honey' WHEN 64 THEN 'Inky' WHEN 65 THEN 'Jet' WHEN 66 THEN 'Kipper' WHEN 67 THEN 'Lulu' WHEN 68 THEN 'Mango' WHEN 69 THEN 'Noodle' WHEN 70 THEN 'Opal' WHEN 71 THEN 'Peanut' WHEN 72 THEN 'Rusty' WHEN 73 THEN 'Smudge' WHEN 74 THEN 'Toffee' WHEN 75 THEN 'Basil' WHEN 76 THEN 'Clover' WHEN 77 THEN 'Dusty' WHEN 78 THEN 'Ember' WHEN 79 THEN 'Fern' WHEN 80 THEN 'Goose' WHEN 81 THEN 'Hobbes' WHEN 82 THEN 'Iris' WHEN 83 THEN 'Jinx' WHEN 84 THEN 'Kit' WHEN 85 THEN 'Lenny' WHEN 86 THEN 'Mochi' WHEN 87 THEN 'Nell' WHEN 88 THEN 'Onyx' WHEN 89 THEN 'Pip' WHEN 90 THEN 'Remy' WHEN 91 THEN 'Sage' WHEN 92 THEN 'Truffle' WHEN 93 THEN 'Wilbur' WHEN 94 THEN 'Ace' WHEN 95 THEN 'Bean' END,
  CASE (i*i*35764+i*33422+8226)%100003%7 WHEN 0 THEN 'Dog' WHEN 1 THEN 'Dog' WHEN 2 THEN 'Dog' WHEN 3 THEN 'Cat' WHEN 4 THEN 'Cat' WHEN 5 THEN 'Rabbit' WHEN 6 THEN 'Ferret' END,
  CASE (i*i*86048+i*88464+97464)%100003%2 WHEN 0 THEN 'Male' WHEN 1 THEN 'Female' END,
  NULL,
  ((i*i*62304+i*66182+14937)%100003%100<45)
FROM seq;
UPDATE pets SET weight_kg=CASE WHEN id%19=0 THEN NULL WHEN species='Dog' THEN round(5+((rowid*rowid*69805+rowid*65614+49475)%100003%9973)*39/9973.0,2) WHEN species='Cat' THEN round(3+((rowid*rowid*45232+rowid*70351+79619)%100003%9973)*4/9973.0,2) ELSE round(1+((rowid*rowid*32898+rowid*87999+77798)%100003%9973)*2/9973.0,2) END;

CREATE TABLE visits (
  id INTEGER PRIMARY KEY,
  pet_id INTEGER REFERENCES pets(id),
  vet_id INTEGER REFERENCES vets(id),
  treatment_id INTEGER REFERENCES treatments(id),
  visit_date TEXT,
  duration_minutes INTEGER,
  is_emergency INTEGER,
  fee REAL,
  paid INTEGER
);
INSERT INTO visits
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<620)
SELECT i,
  (1+(i*i*58078+i*94329+90490)%100003%90),
  CASE (i*i*92739+i*83779+45398)%100003%9 WHEN 0 THEN 1 WHEN 1 THEN 1 WHEN 2 THEN 2 WHEN 3 THEN 2 WHEN 4 THEN 2 WHEN 5 THEN 3 WHEN 6 THEN 4 WHEN 7 THEN 4 WHEN 8 THEN 5 END,
  (1+(i*i*9275+i*40802+12959)%100003%10),
  date('2023-01-01','+'||((i*i*34444+i*80104+85320)%100003%900)||' days'),
  (10+(i*i*13995+i*66317+74234)%100003%66),
  ((i*i*31716+i*25915+49338)%100003%100<14),
  0,
  ((i*i*16311+i*79988+31124)%100003%100<91)
FROM seq;
UPDATE visits SET fee=(SELECT list_price FROM treatments t WHERE t.id=treatment_id)+round(0+((rowid*rowid*83211+rowid*56672+28138)%100003%9973)*40/9973.0,2)+60*is_emergency;
UPDATE owners SET registered_on=min(registered_on,coalesce((SELECT min(visit_date) FROM visits v JOIN pets p ON p.id=v.pet_id WHERE p.owner_id=owners.id),registered_on));

CREATE TABLE medicines (
  id INTEGER PRIMARY KEY,
  name TEXT,
  unit_price REAL,
  units_in_stock INTEGER,
  reorder_level INTEGER
);
INSERT INTO medicines VALUES
  (1, 'Meloxicam', 14.5, 62, 30),
  (2, 'Amoxicillin', 11.2, 18, 40),
  (3, 'Prednisolone', 8.75, 55, 20),
  (4, 'Gabapentin', 16.4, 9, 15),
  (5, 'Fipronil', 12.9, 120, 50),
  (6, 'Insulin', 42, 6, 10),
  (7, 'Maropitant', 23.6, 31, 12);

CREATE TABLE prescriptions (
  id INTEGER PRIMARY KEY,
  visit_id INTEGER REFERENCES visits(id),
  medicine_id INTEGER REFERENCES medicines(id),
  quantity INTEGER
);
INSERT INTO prescriptions
WITH RECURSIVE seq(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM seq WHERE i<260)
SELECT i,
  (1+(i*i*41944+i*95057+48359)%100003%620),
  CASE (i*i*40719+i*72193+78513)%100003%10 WHEN 0 THEN 1 WHEN 1 THEN 1 WHEN 2 THEN 1 WHEN 3 THEN 2 WHEN 4 THEN 2 WHEN 5 THEN 3 WHEN 6 THEN 4 WHEN 7 THEN 5 WHEN 8 THEN 5 WHEN 9 THEN 6 END,
  (1+(i*i*71950+i*84986+28545)%100003%6)
FROM seq;
