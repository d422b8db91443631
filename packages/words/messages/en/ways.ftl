### The tiles at the top of the web app's menu and picker.

title = More ways to play
challenges = Challenges
challenges-is = Three goals a day
courses = Courses
courses-is = Nine holes and a scorecard
puzzles = Puzzles
puzzles-is = Find the one way to win
solve = Solve my game
solve-is = Help with a game played elsewhere
maker = Make a layout
maker-is = Draw your own, and share it
