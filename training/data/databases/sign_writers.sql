CREATE TABLE painter (id INTEGER PRIMARY KEY, name TEXT, skill TEXT, rate REAL, boss_id INTEGER REFERENCES painter(id));
CREATE TABLE business (id INTEGER PRIMARY KEY, name TEXT, trade TEXT, street TEXT);
CREATE TABLE paint (id INTEGER PRIMARY KEY, name TEXT, maker TEXT, tin_price REAL, tins INTEGER);
CREATE TABLE commission (id INTEGER PRIMARY KEY, business_id INTEGER REFERENCES business(id), painter_id INTEGER REFERENCES painter(id), paint_id INTEGER REFERENCES paint(id), kind TEXT, finished DATE, width_cm INTEGER, amount REAL, amount_paid REAL);
INSERT INTO painter VALUES (1,'Ada Gold','gilding',55,NULL),(2,'Bo Hale','lettering',38,1),(3,'Cy Irons','murals',42,1),(4,'Di Judd','lettering',26,2);
INSERT INTO business VALUES (1,'The Crown','pub','Castle Street'),(2,'Loaf','bakery','Mill Road'),(3,'The Swan','pub','Mill Road'),(4,'Snips','barber','Bridge Street');
INSERT INTO paint VALUES (1,'Signal Red','Craftmaster',19,6),(2,'Gold Size','Wrights',34,1),(3,'Deep Navy','Craftmaster',21,0),(4,'Ivory','Wrights',17,12);
INSERT INTO commission VALUES (1,1,1,2,'hanging sign','2025-05-15',90,1200,1200),(2,2,2,4,'fascia','2025-06-06',420,680,300),(3,3,1,2,'fascia','2024-08-22',600,2100,2100),(4,1,3,1,'mural','2025-06-12',500,1800,0),(5,2,2,1,'window','2024-04-04',150,240,240),(6,3,4,4,'window','2025-05-02',120,180,180);
