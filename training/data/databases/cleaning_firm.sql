CREATE TABLE clnt (clnt_id INTEGER PRIMARY KEY, nm TEXT, twn TEXT, typ TEXT, phn TEXT, actv BOOLEAN);
CREATE TABLE clnr (clnr_id INTEGER PRIMARY KEY, nm TEXT, hrly_rt REAL, strt_dt DATE);
CREATE TABLE jb (jb_id INTEGER PRIMARY KEY, clnt_id INTEGER REFERENCES clnt(clnt_id), clnr_id INTEGER REFERENCES clnr(clnr_id), jb_dt DATE, srvc TEXT, hrs REAL, qtd_hrs REAL, prc REAL, pd BOOLEAN, rtng INTEGER);
CREATE TABLE spply (spply_id INTEGER PRIMARY KEY, nm TEXT, stck INTEGER, mn_stck INTEGER, cst REAL);
INSERT INTO clnt VALUES (1,'Joan Pike','Exeter','home','01392 555401',1),(2,'Harbour Dental','Exmouth','office','01395 555402',1),(3,'Alan Frost','Topsham','home',NULL,0),(4,'Quay Lettings','Exeter','landlord','01392 555404',1),(5,'Mina Roy','Exmouth','home','01395 555405',1),(6,'Baxter Law','Exeter','office','01392 555406',1),(7,'Eric Snow','Topsham','landlord',NULL,1),(8,'Dot Hardy','Exeter','home','01392 555408',0);
INSERT INTO clnr VALUES (1,'Marta Nowak',14,'2023-01-09'),(2,'Lee Gibbs',12.5,'2023-05-02'),(3,'Rosa Lima',13,'2024-02-12');
INSERT INTO jb WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i+1 FROM n WHERE i<180) SELECT i,1+(i*i+i/3)%7,1+i/2%3,date('2025-06-26','-'||((180-i)*4)||' days'),CASE i%5 WHEN 0 THEN 'deep clean' WHEN 1 THEN 'windows' WHEN 2 THEN 'oven' ELSE 'regular' END,1+i%6,2+i%4,(2+i%4)*(20+i%9),i%7!=0,CASE WHEN i%4!=0 THEN 1+i/3%5 END FROM n;
INSERT INTO spply VALUES (1,'Bleach',12,5,1.5),(2,'Gloves',3,10,2.2),(3,'Mop Heads',0,4,3.8),(4,'Descaler',7,3,4.1),(5,'Bin Bags',40,15,2),(6,'Polish',2,4,3.3);
