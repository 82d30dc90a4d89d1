CREATE TABLE ports (port_id INTEGER PRIMARY KEY, port TEXT, country TEXT, population INTEGER);
CREATE TABLE vessels (vessel_id INTEGER PRIMARY KEY, name TEXT, rig TEXT, flag TEXT, cargo TEXT, tonnage INTEGER, crew INTEGER, year_launched INTEGER, year_lost INTEGER, sailed_from INTEGER REFERENCES ports(port_id), bound_for INTEGER REFERENCES ports(port_id));
CREATE TABLE lifeboats (lifeboat_id INTEGER PRIMARY KEY, name TEXT, station TEXT, oars INTEGER, knots REAL, in_service_since INTEGER);
CREATE TABLE rescues (rescue_id INTEGER PRIMARY KEY, vessel_id INTEGER REFERENCES vessels(vessel_id), lifeboat_id INTEGER REFERENCES lifeboats(lifeboat_id), lives_saved INTEGER, lives_lost INTEGER, minutes_to_reach INTEGER);
INSERT INTO ports VALUES (1,'Whitby','England',12000),(2,'Bergen','Norway',54000),(3,'Leith','Scotland',60000),(4,'Riga','Latvia',170000);
INSERT INTO vessels VALUES (1,'Mary Ann','brig','England','coal',210,9,1841,1866,1,3),(2,'Nordlys','barque','Norway','timber',540,14,1870,1893,2,1),(3,'Mary Grace','schooner','England','timber',130,6,1866,1881,4,1),(4,'Thistle','brig','Scotland','grain',260,11,1855,1893,3,2),(5,'Haabet','schooner','Denmark','coal',95,5,1880,1901,1,2);
INSERT INTO lifeboats VALUES (1,'Good Intent','Saltby',10,5,1860),(2,'Providence','Ness End',12,6.5,1878),(3,'Samaritan','Saltby',8,4,1899);
INSERT INTO rescues VALUES (1,1,1,7,2,50),(2,2,1,6,0,80),(3,2,2,8,0,45),(4,3,2,2,4,120);
