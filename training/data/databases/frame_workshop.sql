CREATE TABLE supplier (id INTEGER PRIMARY KEY, name TEXT, country TEXT, lead_days INTEGER);
CREATE TABLE moulding (id INTEGER PRIMARY KEY, name TEXT, supplier_id INTEGER REFERENCES supplier(id), finish TEXT, price_per_m REAL, metres_left REAL);
CREATE TABLE client (id INTEGER PRIMARY KEY, name TEXT, city TEXT, is_trade BOOLEAN);
CREATE TABLE job (id INTEGER PRIMARY KEY, client_id INTEGER REFERENCES client(id), moulding_id INTEGER REFERENCES moulding(id), ordered DATE, glass TEXT, quote REAL, status TEXT);
INSERT INTO supplier VALUES (1,'Cornici Belle','Italy',21),(2,'Oakline','UK',5),(3,'Nordlist','Sweden',12);
INSERT INTO moulding VALUES (1,'Florence Gilt',1,'gold',24,12),(2,'Plain Oak',2,'natural',9,60),(3,'Slim Ebony',3,'black',11,0),(4,'Roma Scoop',1,'gold',31,8),(5,'Box Ash',2,'natural',13,25);
INSERT INTO client VALUES (1,'Gallery Nine','Bristol',1),(2,'Tom Ash','Bath',0),(3,'Una Bell','Bristol',0),(4,'Studio Pike','Wells',1);
INSERT INTO job VALUES (1,1,1,'2025-05-04','museum',340,'done'),(2,2,2,'2025-06-06','plain',65,'waiting'),(3,1,3,'2025-06-12','plain',90,'waiting'),(4,3,1,'2024-12-01','museum',210,'done'),(5,4,2,'2025-05-22','acrylic',120,'done'),(6,1,4,'2024-07-19','museum',480,'done');
