CREATE TABLE dairy (dairy_id INTEGER PRIMARY KEY, dairy_name TEXT, dairy_county TEXT, dairy_founded INTEGER);
CREATE TABLE cheese (cheese_id INTEGER PRIMARY KEY, cheese_name TEXT, dairy_id INTEGER REFERENCES dairy(dairy_id), cheese_milk TEXT, cheese_price_kg REAL, cheese_age_months INTEGER, cheese_is_raw BOOLEAN);
CREATE TABLE buyer (buyer_id INTEGER PRIMARY KEY, buyer_name TEXT, buyer_town TEXT, buyer_kind TEXT);
CREATE TABLE sale (sale_id INTEGER PRIMARY KEY, cheese_id INTEGER REFERENCES cheese(cheese_id), buyer_id INTEGER REFERENCES buyer(buyer_id), sale_date DATE, sale_kg REAL, sale_total REAL);
INSERT INTO dairy VALUES (1,'High Weald','Sussex',1988),(2,'Moor Farm','Devon',1952),(3,'Tor Creamery','Devon',2011);
INSERT INTO cheese VALUES (1,'Old Tawny',2,'cow',28,18,1),(2,'Little Nan',3,'goat',36,1,0),(3,'Weald Blue',1,'sheep',41,4,1),(4,'Mild Meadow',2,'cow',16,3,0),(5,'Ash Log',3,'goat',39,2,1);
INSERT INTO buyer VALUES (1,'Rosa Kemp','Lewes','private'),(2,'The Anchor','Hove','restaurant'),(3,'Tim Voss','Hove','private'),(4,'Cafe Lune','Lewes','restaurant');
INSERT INTO sale VALUES (1,1,2,'2025-05-06',4,112),(2,2,1,'2025-06-02',0.5,18),(3,3,2,'2025-06-11',2,82),(4,1,3,'2024-12-20',1,28),(5,2,4,'2025-05-15',3,108),(6,4,2,'2024-09-09',5,80);
