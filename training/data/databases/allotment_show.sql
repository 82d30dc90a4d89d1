CREATE TABLE tenant (tenant_no INTEGER PRIMARY KEY, name TEXT, street TEXT, dob DATE, tenant_since INTEGER, introduced_by INTEGER REFERENCES tenant(tenant_no));
CREATE TABLE patch (patch_no INTEGER PRIMARY KEY, soil TEXT, length_m REAL, width_m REAL, rent_due REAL, rent_paid REAL, has_shed BOOLEAN, tenant_no INTEGER REFERENCES tenant(tenant_no));
CREATE TABLE show_class (class_no INTEGER PRIMARY KEY, name TEXT, section TEXT, prize REAL, first_offered INTEGER);
CREATE TABLE entry (entry_no INTEGER PRIMARY KEY, tenant_no INTEGER REFERENCES tenant(tenant_no), class_no INTEGER REFERENCES show_class(class_no), year INTEGER, points INTEGER, placing INTEGER);
INSERT INTO tenant VALUES (1,'Wilf Garner','Canal Road','1944-01-09',1990,NULL),(2,'Amara Eze','Park Lane','1979-07-17',1988,NULL),(3,'Piotr Lis','Canal Road','1986-03-25',2017,1),(4,'Daisy Fell','Kiln Row','1999-11-11',2023,1);
INSERT INTO patch VALUES (1,'loam',25,10,60,60,1,1),(2,'clay',12,14,40,20,0,1),(3,'loam',20,10,50,50,1,2),(4,'sand',10,10,25,0,0,3),(5,'clay',15,8,30,0,0,NULL);
INSERT INTO show_class VALUES (1,'Heaviest Onion','vegetables',15,1952),(2,'Three Dahlias','flowers',10,1970),(3,'Heaviest Marrow','vegetables',20,1960),(4,'Plum Jam','preserves',5,2001);
INSERT INTO entry VALUES (1,1,1,2023,18,1),(2,2,1,2023,15,2),(3,1,2,2024,12,3),(4,3,3,2024,19,1),(5,1,1,2024,16,2);
