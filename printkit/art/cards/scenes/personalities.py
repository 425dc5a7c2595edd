"""Each Personality, by the tools of its trade."""

PERSONALITIES = {
    "The Author": """
        moons -22 30 20
        upper R -50 94 100 18
        lower-deep M -42 70 L 42 70 44 101 5 101 Q 0 105 -5 101 L -44 101 Z
        paper both M 0 68 Q 16 58 37 64 L 40 96 Q 18 91 0 99 Z
        upper-deep line M -31 71 Q -18 68 -6 74 M -32 77 Q -18 74 -6 80 M -32 83 Q -18 80 -6 86
        upper-deep line M -33 89 Q -18 86 -6 92 M 6 74 Q 18 68 31 71 M 6 80 Q 10 78 14 77
        lower M 17 62 C 8 44 16 26 33 16 C 37 30 35 38 31 45 L 26 46 29 49 Q 25 58 17 62 Z
        ink line M 14 77 Q 18 46 30 24 M 20 50 L 15 43 M 23 41 L 18 34 M 24 38 L 32 34
    """,
    "The Painter": """
        upper R -50 98 100 14
        lower-deep M -2 12 L 2 12 2 101 -2 101 Z
        lower-deep both M 9 30 L 13 30 28 105 23 105 Z
        paper R -29 26 58 46
        lower flat M -25 68 L -25 60 Q -12 50 2 59 Q 14 52 25 57 L 25 68 Z
        suns 7 42 20
        lower-deep R -33 72 66 4 R -6 22 12 4
        lower M -3 92 C -3 78 40 74 43 90 C 44 104 24 108 20 100 C 18 94 12 98 8 99 Q -3 100 -3 92 Z
        upper-deep O 7 90 3 O 36 90 3
        paper O 17 85 3 O 29 98 2.4
        ink flat O 28 85 3
        ink rope M -41 105 L -29 91
        upper-deep M -30 92 Q -31 84 -22 82 Q -22 91 -30 92 Z
    """,
    "The Savage": """
        upper-deep both rope M 9 44 Q 22 34 22 14 M 19 31 Q 30 31 33 22 M 21 25 Q 13 22 11 13
        lower both M 16 52 Q 30 36 44 44 Q 36 60 16 52 Z
        lower-deep both M 18 66 Q 34 54 46 66 Q 34 78 18 66 Z
        lower both M 14 76 Q 36 72 40 92 Q 20 96 14 76 Z
        lower-deep both M 4 84 Q 26 86 22 106 Q 4 104 4 84 Z
        lower M 0 86 Q 14 98 0 110 Q -14 98 0 86 Z
        upper M 0 38 C 32 38 27 74 0 95 C -27 74 -32 38 0 38 Z
        paper both M 5 62 Q 10 53 18 57 Q 14 65 5 62 Z
        ink both flat O 11 59.5 2.3
        ink both line M 19 52 Q 4 48 3 60 L 4.5 73 0 75 M 22 51 L 37 46 M 25 66 L 39 66 M 21 81 L 34 88
        ink line M -6 81 Q 0 84 6 81
        lower-deep both rope M 10 69 L 17 67 M 10 74 L 15 72.5
    """,
    "The Sailor": """
        ink line M -38 40 Q -34 36 -31 41 Q -28 36 -24 39
        ink rope M 0 14 L 0 84
        lower-deep M 0 12 L -15 16 0 20 Z
        paper M 3 20 Q 32 42 35 76 L 3 76 Q 9 48 3 20 Z
        lower M -3 28 Q -26 48 -34 76 Q -18 71 -4 76 Q -9 52 -3 28 Z
        waves 18 60 13
        upper M -50 88 L 50 88 50 112 -50 112 Z
        lower-deep M -39 79 Q 0 85 39 79 Q 34 94 22 99 L -22 99 Q -34 94 -39 79 Z
        paper O -14 88 2 O 0 88.5 2 O 14 88 2
        upper-deep M -50 95 Q -40 103 -30 95 Q -20 103 -10 95 Q 0 103 10 95 Q 20 103 30 95 Q 40 103 50 95
            L 50 112 -50 112 Z
    """,
    "The Soldier": """
        upper-deep M -4 36 C -8 6 30 4 38 34 Q 41 50 36 60 C 32 44 24 30 5 36 Z
        ink line M 1 30 Q 14 12 30 28 M 8 30 Q 24 24 33 42
        upper M -44 112 Q -44 90 -16 86 L 16 86 Q 44 90 44 112 Z
        paper M -22 88 L -24 56 C -24 26 24 26 24 56 L 22 88 0 96 Z
        lower M -24 55
            L -3.5 57 -3.5 33.7 3.5 33.7 3.5 57 24 55 23.5 68
            L 3.5 70 3.5 94.7 0 96 -3.5 94.7 -3.5 70 -23.5 68 Z
        ink both flat M 4 61.5 L 20 60 20 64 4 65.5 Z O 10 77 1.1 O 16 76 1.1 O 10 83 1.1 O 16 82 1.1
        ink both line M 27 90 Q 23 102 27 112
        knots 0 104 11
    """,
    "The Lunatic": """
        paper O 11 36 24
        moons 11 36 34
        upper-deep flat O -28 32 1.3 O -38 56 1.3 O 40 66 1.3 O -16 16 1.1 O 24 74 1.1
        lower R -50 88 100 24
        ink line M -28 88 L -17 89.5 M -25 80 L -14 82 M -21 72 L -11 74 M -18 64 L -8 66 M -14 56 L -5 58
        ink rope M -32 98 L -11 48 M -21 99 L -2 51
        lower-deep M -50 97 Q -40 104 -30 97 Q -20 104 -10 97 Q 0 104 10 97 Q 20 104 30 97 Q 40 104 50 97
            L 50 112 -50 112 Z
        paper rope M 6 92 L 18 92 M 23 92 L 27 92 M 9 106 L 21 106
    """,
    "The Penitent": """
        paper flat O 24 55 17
        upper-deep line M 24 41 L 24 35 M 34 45 L 38 41 M 37 55 L 43 55 M 14 45 L 11 42
        upper R -50 100 100 12
        lower M -42 104 C -40 80 -36 62 -24 52 L -2 56 Q 6 74 4 88 Q 14 94 12 104 Z
        lower-deep M -28 56 C -32 36 -24 26 -22 22 C -4 24 8 38 4 46 Q 0 62 -28 56 Z
        paper M 2 39 Q 5 52 -9 56 Q -13 40 2 39 Z
        ink line M -5 47 Q -3 49 0 47.5 M -28 104 Q -28 94 -24 88 M -14 104 Q -12 96 -6 93
        paper R 21 62 6 18
        upper-deep M 24 47 Q 32 58 24 61 Q 16 58 24 47 Z M 14 80 L 34 80 Q 24 88 14 80 Z
        paper M 8 79 Q 14 84 23 85 Q 18 90 6 86 Z
        lower M -20 64 Q -10 76 10 77 L 6 91 Q -20 88 -26 72
    """,
    "The Diplomat": """
        moons -15 27 18
        suns 15 27 21
        upper R -50 98 100 14
        paper R -36 47 72 46
        ink both line M 36 93 L 9 69
        upper M -36 47 L 36 47 0 76 Z
        lower-deep both M 1 76 L 8 74 18 102 12 99 9 105 Z
        lower-deep O 0 73 10.5
        lower O 0 73 7
        ink flat M 0 68 L 1.5 71.5 5 73 1.5 74.5 0 78 -1.5 74.5 -5 73 -1.5 71.5 Z
    """,
    "The Merchant": """
        upper R -50 98 100 14
        upper-deep M -2 28 L 2 28 3 92 Q 16 94 17 102 L -17 102 Q -16 94 -3 92 Z
        ink line M -29 40 L -42 76 M -29 40 L -16 76 M 29 32 L 16 68 M 29 32 L 42 68
        ink rope M -29 40 Q -14 32 0 35 Q 14 28 29 32
        lower-deep O 0 34 4.5 O 0 24 3
        lower-deep R -36 72 14 4 R -35 68 14 4 R -36 64 14 4
        leaves 30 59 16
        lower M -44 76 L -14 76 C -18 88 -40 88 -44 76 Z M 14 68 L 44 68 C 40 80 18 80 14 68 Z
        lower-deep R 24 101 14 4 R 26 97 14 4
    """,
    "The Huntress": """
        moons 0 22 22
        upper M -50 100 L -42 82 -36 96 -29 88 -22 102 22 102 29 88 36 96 42 82 50 100 50 112 -50 112 Z
        ink line M -40 72 L 0 92 40 72
        upper-deep both M 0 52 C 20 48 26 60 33 68 Q 38 72 44 68 Q 40 77 31 72 C 22 64 18 55 0 58 Z
        paper both M 0 84 L 6 90 6 103 0 97 Z
        ink rope M 0 44 L 0 98
        paper M 0 34 L 6 48 0 45 -6 48 Z
        upper-deep both flat O 26 34 1.4 O 38 50 1.1 O 17 43 1
    """,
    "The Bard": """
        suns 0 21 20
        upper R -50 100 100 12
        upper-deep R -14 97 28 6
        lower R -29 42 58 4
        upper-deep both M 0 98 C 34 98 36 72 26 58 C 20 48 22 38 31 36 C 22 28 12 42 19 60
            C 26 78 16 83 0 83 Z
        upper-deep flat R -1 83.5 2 14
        ink both line M 0 46 L 0 89 M 5 46 L 4 89 M 10 46 L 8 89
        paper R -11 88 22 4
        ink flat O -41 72 2.5 O 38 62 2.5
        ink line M -38.8 72 L -38.8 60 -34 63 M 40.2 62 L 40.2 50 45 53
    """,
}
