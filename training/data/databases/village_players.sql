CREATE TABLE Company_Member (Member_ID INTEGER PRIMARY KEY, Member_Name TEXT, Voice TEXT, Age INTEGER, Height INTEGER, Year_Joined INTEGER);
CREATE TABLE Production (Production_ID INTEGER PRIMARY KEY, Title TEXT, Genre TEXT, Opening_Night DATE, Running_Time INTEGER, Takings REAL, Expenses REAL, Director_ID INTEGER REFERENCES Company_Member(Member_ID), Prompter_ID INTEGER REFERENCES Company_Member(Member_ID));
CREATE TABLE Costume (Costume_ID INTEGER PRIMARY KEY, Costume_Name TEXT, Era TEXT, Colour TEXT, Trim_Colour TEXT, Value REAL);
CREATE TABLE Wardrobe_Use (Production_ID INTEGER REFERENCES Production(Production_ID), Costume_ID INTEGER REFERENCES Costume(Costume_ID));
INSERT INTO Company_Member VALUES (1,'Beryl Finch','alto',74,160,1979),(2,'Marcus Obi','bass',46,188,2010),(3,'Tilly Shaw','soprano',22,168,2021),(4,'Greg Noble','bass',79,175,1998);
INSERT INTO Production VALUES (1,'Murder at the Manor','thriller','2022-11-10',130,2100,1400,1,2),(2,'The Golden Goose','pantomime','2023-12-14',150,4800,2600,2,3),(3,'Murder by Post','thriller','2024-04-18',105,900,1250,1,3),(4,'Vicar in a Spin','farce','2024-10-24',95,1700,800,2,1);
INSERT INTO Costume VALUES (1,'Velvet Cloak','Tudor','red','gold',120),(2,'Ball Gown','Victorian','gold','white',200),(3,'Opera Cloak','Victorian','black','red',90),(4,'Monk Habit','medieval','brown','brown',25);
INSERT INTO Wardrobe_Use VALUES (1,2),(1,3),(2,1),(2,2),(3,3);
