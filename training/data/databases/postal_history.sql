CREATE TABLE office (id INTEGER PRIMARY KEY, name TEXT, province TEXT, opened INTEGER, closed INTEGER);
CREATE TABLE stamp (id INTEGER PRIMARY KEY, name TEXT, colour TEXT, issue_year INTEGER, print_run INTEGER, mint_value REAL, used_value REAL);
CREATE TABLE cover (id INTEGER PRIMARY KEY, sent_from INTEGER REFERENCES office(id), sent_to INTEGER REFERENCES office(id), posted DATE, transit_days INTEGER, condition TEXT, price_paid REAL);
CREATE TABLE franking (cover_id INTEGER REFERENCES cover(id), stamp_id INTEGER REFERENCES stamp(id), PRIMARY KEY (cover_id,stamp_id));
INSERT INTO office VALUES (1,'Port Ellis','Southland',1851,NULL),(2,'Kettle Flat','Uplands',1864,1932),(3,'Port Grey','Southland',1870,1988),(4,'Dunmore','Midland',1902,1932);
INSERT INTO stamp VALUES (1,'Penny Heron','red',1862,90000,400,35),(2,'Twopenny Heron','blue',1864,20000,150,260),(3,'Jubilee Crown','red',1897,500000,12,2),(4,'First Airmail','green',1931,8000,700,540);
INSERT INTO cover VALUES (1,1,2,'1866-03-02',9,'fine',220),(2,2,1,'1871-11-15',6,'poor',45),(3,1,3,'1898-06-20',2,'fine',30),(4,3,2,'1899-01-04',4,'fair',80);
INSERT INTO franking VALUES (1,1),(1,2),(2,1),(3,3),(4,3),(4,1);
