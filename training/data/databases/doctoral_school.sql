CREATE TABLE institute (inst_code TEXT PRIMARY KEY, inst_name TEXT, campus TEXT, budget_k INTEGER);
CREATE TABLE academic (acad_id INTEGER PRIMARY KEY, acad_name TEXT, inst_code TEXT REFERENCES institute(inst_code), job_title TEXT, appointed INTEGER);
CREATE TABLE candidate (cand_id INTEGER PRIMARY KEY, cand_name TEXT, nationality TEXT, supervisor INTEGER REFERENCES academic(acad_id), examiner INTEGER REFERENCES academic(acad_id), start_year INTEGER, stipend REAL, part_time BOOLEAN);
CREATE TABLE paper (paper_id INTEGER PRIMARY KEY, title TEXT, cand_id INTEGER REFERENCES candidate(cand_id), journal TEXT, pub_year INTEGER, citations INTEGER);
INSERT INTO institute VALUES ('BIO','Life Sciences','North',900),('PHY','Physics','South',1400),('HIS','History','North',300);
INSERT INTO academic VALUES (1,'Rhea Stone','BIO','professor',2003),(2,'Sami Tahir','PHY','lecturer',2018),(3,'Tove Ulm','PHY','professor',2009),(4,'Ugo Vale','HIS','lecturer',2021);
INSERT INTO candidate VALUES (1,'Ada Wu','China',1,3,2021,19000,0),(2,'Ben Yusuf','Nigeria',3,2,2022,21000,0),(3,'Cleo Zane','UK',3,1,2020,9500,1),(4,'Dov Amit','UK',4,1,2024,18000,0),(5,'Esi Boat','Ghana',2,3,2023,20000,1);
INSERT INTO paper VALUES (1,'Moss Genomes',1,'Plant Notes',2023,41),(2,'Cold Ions',2,'Field Letters',2024,12),(3,'Thin Films',3,'Field Letters',2022,66),(4,'Root Signals',1,'Plant Notes',2024,7),(5,'Spin Noise',5,'Quanta Review',2025,2);
