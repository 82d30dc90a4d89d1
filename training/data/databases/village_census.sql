CREATE TABLE parishes (parish_id INTEGER PRIMARY KEY, name TEXT, hundred TEXT, acres INTEGER, first_recorded INTEGER);
CREATE TABLE dwellings (dwelling_id INTEGER PRIMARY KEY, house_name TEXT, street TEXT, rooms INTEGER, hearths INTEGER, annual_rent REAL, parish_id INTEGER REFERENCES parishes(parish_id));
CREATE TABLE inhabitants (person_id INTEGER PRIMARY KEY, forename TEXT, surname TEXT, sex TEXT, age INTEGER, occupation TEXT, dwelling_id INTEGER REFERENCES dwellings(dwelling_id), father_id INTEGER REFERENCES inhabitants(person_id));
CREATE TABLE removals (removal_id INTEGER PRIMARY KEY, person_id INTEGER REFERENCES inhabitants(person_id), from_parish INTEGER REFERENCES parishes(parish_id), to_parish INTEGER REFERENCES parishes(parish_id), year INTEGER, reason TEXT);
INSERT INTO parishes VALUES (1,'Stoke Parva','Wixley',1400,1086),(2,'Ashby','Wixley',2600,1190),(3,'Stoke Magna','Calder',3900,967),(4,'Newbold','Calder',700,1540);
INSERT INTO dwellings VALUES (1,'Forge Cottage','High Street',3,3,4,1),(2,'The Grange','Mill Lane',11,6,40,2),(3,'Rose Cottage','Mill Lane',2,1,3,1),(4,'Glebe House','Church Row',7,4,18,3);
INSERT INTO inhabitants VALUES (1,'Josiah','Tapp','M',58,'blacksmith',1,NULL),(2,'Eliza','Tapp','F',24,'lacemaker',1,1),(3,'Amos','Tapp','M',30,'labourer',3,1),(4,'Henry','Vane','M',66,'farmer',2,NULL),(5,'Clara','Vane','F',35,'farmer',2,4),(6,'Martha','Budd','F',19,'lacemaker',3,NULL);
INSERT INTO removals VALUES (1,3,2,1,1868,'work'),(2,6,3,1,1870,'marriage'),(3,3,1,2,1861,'work'),(4,4,3,2,1840,'inheritance');
