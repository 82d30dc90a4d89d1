CREATE TABLE Presenter (Presenter_ID INTEGER PRIMARY KEY, Presenter_Name TEXT, Home_Town TEXT, Joined_Year INTEGER, Is_Volunteer BOOLEAN);
CREATE TABLE Programme (Programme_ID INTEGER PRIMARY KEY, Title TEXT, Genre TEXT, Presenter_ID INTEGER REFERENCES Presenter(Presenter_ID), Length_Mins INTEGER);
CREATE TABLE Guest (Guest_ID INTEGER PRIMARY KEY, Guest_Name TEXT, Occupation TEXT, Age INTEGER);
CREATE TABLE Broadcast (Broadcast_ID INTEGER PRIMARY KEY, Programme_ID INTEGER REFERENCES Programme(Programme_ID), Guest_ID INTEGER REFERENCES Guest(Guest_ID), Air_Date DATE, Listeners INTEGER, Was_Live BOOLEAN);
INSERT INTO Presenter VALUES (1,'Jo Blake','Totnes',2012,0),(2,'Kit Rowe','Brixham',2020,1),(3,'Lou Hart','Totnes',2017,1),(4,'Max Eze','Paignton',2023,1);
INSERT INTO Programme VALUES (1,'Early Tide','talk',1,120),(2,'Blue Hour','jazz',2,60),(3,'Folk Roots','folk',3,90),(4,'Town Matters','talk',1,45),(5,'Late Brass','jazz',3,30);
INSERT INTO Guest VALUES (1,'Nia Cross','author',44),(2,'Oli Grant','musician',29),(3,'Pam Drew','councillor',61),(4,'Quin Lee','musician',52);
INSERT INTO Broadcast VALUES (1,1,1,'2025-06-02',4200,1),(2,2,2,'2025-05-16',1300,0),(3,1,3,'2025-05-05',5100,1),(4,3,4,'2024-09-21',1900,1),(5,4,3,'2024-11-11',2600,0),(6,2,4,'2025-06-13',1500,1);
