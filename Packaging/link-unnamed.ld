/* The compiler's small helpers have no names for link-order.txt to list. Left among their files, each one that is called
   would bring 64 kB of other code into memory. */
SECTIONS { .text.unnamed : { *(.text..L*) } } INSERT BEFORE .text;
