CREATE TABLE academy (academy_id INTEGER PRIMARY KEY, name TEXT, borough TEXT, established INTEGER, girls INTEGER, boys INTEGER);
CREATE TABLE exhibit (exhibit_id INTEGER PRIMARY KEY, title TEXT, field TEXT, materials_cost REAL, weeks_of_work INTEGER, final_position INTEGER, academy_id INTEGER REFERENCES academy(academy_id), builds_on INTEGER REFERENCES exhibit(exhibit_id));
CREATE TABLE judge (judge_id INTEGER PRIMARY KEY, name TEXT, field TEXT, birth_date DATE, years_judging INTEGER);
CREATE TABLE mark (exhibit_id INTEGER REFERENCES exhibit(exhibit_id), judge_id INTEGER REFERENCES judge(judge_id), originality INTEGER, rigour INTEGER, presentation INTEGER);
INSERT INTO academy VALUES (1,'Hillcrest High','Camford',1911,420,390),(2,'Riverside College','Denby',1974,300,510),(3,'Oakwood High','Camford',2003,150,150),(4,'Priory School','Elstow',1850,600,0);
INSERT INTO exhibit VALUES (1,'Solar Still','physics',40,6,3,1,NULL),(2,'Solar Oven','physics',85,10,1,1,1),(3,'Snail Memory','biology',12,14,2,2,NULL),(4,'Rust Race','chemistry',20,3,5,3,NULL),(5,'Snail Maze','biology',9,8,4,1,3);
INSERT INTO judge VALUES (1,'Irene Vogel','physics','1958-02-14',12),(2,'Sunil Dass','biology','1980-08-21',15),(3,'Pia Romano','geology','1993-05-30',1);
INSERT INTO mark VALUES (1,1,6,8,7),(2,1,9,9,8),(2,2,8,9,10),(3,2,10,7,8),(4,1,4,6,5);
