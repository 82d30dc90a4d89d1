CREATE TABLE taxa (taxon_id INTEGER PRIMARY KEY, common_name TEXT, genus TEXT, cap_colour TEXT, gill_colour TEXT, cap_width REAL, stem_length REAL, edible BOOLEAN);
CREATE TABLE woods (wood_id INTEGER PRIMARY KEY, name TEXT, soil TEXT, hectares REAL, altitude INTEGER, year_planted INTEGER);
CREATE TABLE members (member_id INTEGER PRIMARY KEY, name TEXT, town TEXT, born DATE, member_since INTEGER);
CREATE TABLE finds (find_id INTEGER PRIMARY KEY, taxon_id INTEGER REFERENCES taxa(taxon_id), wood_id INTEGER REFERENCES woods(wood_id), found_on DATE, quantity INTEGER, collected_by INTEGER REFERENCES members(member_id), identified_by INTEGER REFERENCES members(member_id));
INSERT INTO taxa VALUES (1,'Fly Agaric','Amanita','red','white',15,18,0),(2,'Death Cap','Amanita','green','white',11,12,0),(3,'Field Mushroom','Agaricus','white','brown',9,6,1),(4,'Chanterelle','Cantharellus','yellow','yellow',7,5,1),(5,'Shaggy Ink Cap','Coprinus','white','black',5,20,1),(6,'Bay Milkcap','Lactarius','brown','yellow',6,6,0);
INSERT INTO woods VALUES (1,'Hag Wood','clay',42,120,1780),(2,'Larch Hanger','chalk',15,210,1925),(3,'Foxley Copse','clay',8,60,1960),(4,'Black Holt','peat',70,330,1850);
INSERT INTO members VALUES (1,'Ivy Stroud','Ludlow','1952-06-01',1988),(2,'Marek Sowa','Hereford','1980-10-12',2012),(3,'Jo Tan','Ludlow','1997-02-23',2020),(4,'Ben Ash','Tenbury','1966-08-08',1984);
INSERT INTO finds VALUES (1,1,1,'2023-10-01',6,2,1),(2,4,1,'2023-09-12',20,1,1),(3,1,2,'2024-10-05',3,3,1),(4,3,3,'2024-08-30',12,2,4),(5,2,2,'2024-10-05',1,3,2);
