CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, suburb TEXT, phone TEXT);
CREATE TABLE cobblers (id INTEGER PRIMARY KEY, name TEXT, hourly_pay REAL, started_year INTEGER);
CREATE TABLE repairs (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers(id), cobbler_id INTEGER REFERENCES cobblers(id), footwear TEXT, job TEXT, price REAL, dropped_off DATE, collected BOOLEAN);
INSERT INTO customers VALUES (1,'Ada Finch','Northcote','555-101'),(2,'Bruno Sala','Carlton','555-102'),(3,'Cleo Marsh','Northcote',NULL),(4,'Dev Rao','Fitzroy','555-104');
INSERT INTO cobblers VALUES (1,'Otto Lang',31,2009),(2,'Mina Park',27,2018),(3,'Joe Tull',22,2023);
INSERT INTO repairs VALUES (1,1,1,'boots','resole',85,'2025-05-03',1),(2,2,2,'sandals','stitching',20,'2025-06-04',0),(3,1,2,'boots','heel',35,'2024-11-12',1),(4,3,1,'loafers','resole',70,'2025-06-10',0),(5,2,1,'boots','resole',95,'2025-05-20',0),(6,3,2,'loafers','heel',30,'2024-03-02',1);
