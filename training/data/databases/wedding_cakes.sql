CREATE TABLE bakers (baker_id INTEGER PRIMARY KEY, baker_name TEXT, trained_in TEXT, day_rate REAL);
CREATE TABLE couples (couple_id INTEGER PRIMARY KEY, lead_name TEXT, home_city TEXT, budget REAL);
CREATE TABLE venues (venue_id INTEGER PRIMARY KEY, venue_name TEXT, county TEXT, miles_away INTEGER);
CREATE TABLE cakes (cake_id INTEGER PRIMARY KEY, couple_id INTEGER REFERENCES couples(couple_id), baker_id INTEGER REFERENCES bakers(baker_id), venue_id INTEGER REFERENCES venues(venue_id), flavour TEXT, tiers INTEGER, wedding_date DATE, price REAL, deposit_paid REAL, vegan BOOLEAN);
INSERT INTO bakers VALUES (1,'Coco Marin','Paris',190),(2,'Dilly Shaw','London',150),(3,'Emre Kaya','London',165);
INSERT INTO couples VALUES (1,'Fay Irwin','Chester',600),(2,'Gil Jonas','Wrexham',350),(3,'Hema Kapur','Chester',900),(4,'Ian Lowry','Mold',400);
INSERT INTO venues VALUES (1,'Peck Hall','Cheshire',12),(2,'The Old Barn','Flintshire',25),(3,'River Rooms','Cheshire',3);
INSERT INTO cakes VALUES (1,1,1,1,'lemon',3,'2025-05-24',540,200,0),(2,2,2,2,'chocolate',2,'2025-06-14',320,100,1),(3,3,1,1,'vanilla',5,'2025-08-09',980,300,0),(4,4,3,3,'lemon',2,'2024-09-21',300,300,1),(5,3,2,3,'chocolate',1,'2024-06-15',120,0,0),(6,1,3,2,'lemon',1,'2025-05-23',90,0,0);
