"""Each Event that is not also a Location."""

EVENTS = {
    "The Journey": """
        moons -14 25 20
        upper M -50 62 L -32 48 -14 60 8 54 26 38 50 60 50 112 -50 112 Z
        lower M -50 70 Q -20 56 8 62 Q 30 66 50 62 L 50 112 -50 112 Z
        paper M 4 61.5 C -22 70 22 72 4 82 C -8 88 -20 96 -18 112 L 22 112 C 6 98 30 90 26 78
            C 22 68 -8 70 8 62 Z
        ink rope M -33 102 L -33 70
        paper M -43 73 L -25 73 -20 77.5 -25 82 -43 82 Z
        lower-deep M 38 72 L 45 94 31 94 Z
        ink line M 38 94 L 38 99 M -39 77.5 L -27 77.5
    """,
    "The Battle": """
        paper both M -19 84 L 28 26 36 22 34 31 -14 88 Z
        ink both line M -16 86 L 31 28
        lower-deep both M 17 90 L 21 87 30 98 26 101 Z
        lower-deep both M 8 92 L 26 77 29 81 11 96 Z O 30 102 3.6
        lower M -21 42 Q -8 42 0 36 Q 8 42 21 42 C 22 66 16 78 0 87 C -16 78 -22 66 -21 42 Z
        paper M -17 46 Q -8 46 0 41 Q 8 46 17 46 C 17 64 13 74 0 82 C -13 74 -17 64 -17 46 Z
        wyrms 0 60 25
        upper-deep both rope M 0 14 L 0 26 M 12 18 L 8 28
    """,
    "The Discovery": """
        suns -24 34 16
        paper M 31 23 L 33.5 31.5 42 34 33.5 36.5 31 45 28.5 36.5 20 34 28.5 31.5 Z
        lower-deep R -50 80 100 32
        upper M 14 80 Q 24 66 32 74 Q 40 70 47 80 Z
        paper line M 18 88 L 38 88 M 28 95 L 44 95
        upper M -50 90 Q -10 84 8 96 Q 18 102 20 112 L -50 112 Z
        ink rope M -16 62 L -30 102 M -16 62 L -2 102 M -16 62 L -16 98
        upper-deep M -42 66 L -30 61 -28 66 -40 71 Z
        paper M -32 60 L -14 52 -11 60 -29 68 Z
        upper-deep M -16 51 L 9 40 14 52 -12 62 Z
        paper M 7 39 L 12 37 18 52 13 54 Z O -16 63 3
    """,
    "The Chance Meeting": """
        paper O 0 34 19
        moons 0 34 25
        upper-deep both M 30 76 L 45 88 38 91 25 80 Z
        ink both line M 18 80 L 17 90 M 23 80 L 22 90
        lower both M 9 60 C 10 50 22 50 24 59 Q 34 66 34 80 C 18 88 6 76 9 60 Z
        lower-deep both M 17 66 Q 30 62 35 81 Q 19 80 17 66 Z
        ink both flat O 14.5 58 1.4 M 9.5 57 L 3 60 9 62 Z
        lower-deep M -50 94 Q -10 86 50 90 L 50 93 Q -10 90 -50 99 Z
        leaves -14 100 13
        leaves 22 101 12
    """,
    "The Betrayal": """
        upper R -50 100 100 12
        wyrms 0 38 44
        lower M -22 54 L 22 54 C 22 72 14 78 3 81 L 3 94 Q 14 96 16 103 L -16 103 Q -14 96 -3 94 L -3 81
            C -14 78 -22 72 -22 54 Z
        lower-deep R -24 52 48 4.5 O 0 86 4.5
        upper-deep both O 12 65 2.2
        upper-deep M 0 61 L 4.5 67 0 73 -4.5 67 Z
        upper-deep M 29 70 Q 35 80 29 81 Q 23 80 29 70 Z M 22 105 C 22 101 44 101 44 105
            C 44 109 22 109 22 105 Z
    """,
    "The Pact": """
        upper-deep both line M 0 14 L 0 26 M 14 18 L 10 29 M 27 26 L 20 34
        upper R -50 98 100 14
        paper flat O -18 64 24
        paper flat O 18 64 24
        upper-deep O -18 64 27 O -18 64 21
        lower-deep O 18 64 27 O 18 64 21
        upper-deep flat M -9 38.5 Q 1 42 5.4 50.5 L 0.2 53.5 Q -3.5 47 -11 44.2 Z
        ink line M -9 38.5 Q 1 42 5.4 50.5 M 0.2 53.5 Q -3.5 47 -11 44.2
        moons -24 64 18
        suns 24 64 22
    """,
    "The Calamity": """
        paper M -26 102 L -23 62 -14 68 -9 60 -2 68 3 64 6 102 Z
        lower M -29 56
            L -35 38 -29 36 -27 41 -22 39 -24 34 -18 32 -16 37 -11 35 -13 30 -7 28 -1 47 -8 54 -15 50 -19 58 Z
        ink flat M -15 102 L -15 91 Q -10 82 -5 91 L -5 102 Z
        ink line M -9 60 L -11 73 -7 77 -9 82 M -22 80 L -17 80 M -2 84 L 3 84
        upper-deep M 30 18 L 14 40 22 41 5 60 35 37 26 35 42 20 Z
        upper M 2 18 C -6 8 6 0 14 0 L 50 0 50 30 Q 42 32 38 25 Q 28 30 22 22 Q 10 28 2 18 Z
        lower M 16 70 L 23 68 25 74 18 76 Z M 28 84 L 34 87 31 92 25 89 Z M -41 70 L -35 72 -37 77 -43 75 Z
        upper-deep M -50 100 L -20 97 12 100 16 106 21 99 50 97 50 112 -50 112 Z
    """,
    "The Windfall": """
        upper-deep both line M 0 8 L 0 20 M 17 13 L 13 23 M 31 23 L 25 30 M 43 42 L 36 44
        upper R -50 98 100 14
        lower M -31 70 L -28 44 C -26 30 26 30 28 44 L 31 70 Z
        paper M -26 70 L -24 46 C -22 36 22 36 24 46 L 26 70 Z
        upper-deep O -6 57 5.5 O 6 56 5.5
        upper-deep O -14 63 5.5 O 0 62 5.5 O 14 63 5.5
        upper-deep O -21 70 5.5 O -7 69 5.5 O 7 69 5.5 O 21 70 5.5
        lower R -33 70 66 32
        upper-deep both R 21 70 6 32
        paper O 0 85 11
        knots 0 84.5 15
        upper-deep O 40 102 4.5 O -40 104 4.5
    """,
}
