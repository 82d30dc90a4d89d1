CREATE TABLE fanciers (fancier_id INTEGER PRIMARY KEY, fancier_name TEXT, village TEXT, date_of_birth DATE, club_rank INTEGER);
CREATE TABLE birds (bird_id INTEGER PRIMARY KEY, bird_name TEXT, plumage TEXT, hatch_year INTEGER, weight_g INTEGER, wingspan_cm INTEGER, owner_id INTEGER REFERENCES fanciers(fancier_id), breeder_id INTEGER REFERENCES fanciers(fancier_id));
CREATE TABLE races (race_id INTEGER PRIMARY KEY, race_name TEXT, release_point TEXT, distance_km INTEGER, birds_released INTEGER, birds_returned INTEGER, prize REAL);
CREATE TABLE clockings (bird_id INTEGER REFERENCES birds(bird_id), race_id INTEGER REFERENCES races(race_id), speed REAL);
INSERT INTO fanciers VALUES (1,'Stan Holt','Elsby','1948-02-11',2),(2,'Marie Claes','Norley','1971-09-30',1),(3,'Idris Bowen','Elsby','1990-04-05',3),(4,'Kay Dunn','Thorpe','1985-01-19',4);
INSERT INTO birds VALUES (1,'Blue Arrow','blue',2020,430,66,1,1),(2,'Duchess','red',2022,390,62,2,1),(3,'Comet','blue',2021,460,70,2,3),(4,'Silver Arrow','white',2023,410,64,3,2);
INSERT INTO races VALUES (1,'Channel Cup','Calais',320,200,180,500),(2,'Spring Sprint','Dover',110,90,90,100),(3,'Grand Classic','Calais',340,150,101,900);
INSERT INTO clockings VALUES (1,1,82),(2,1,77),(1,2,95),(3,2,91),(3,3,70);
