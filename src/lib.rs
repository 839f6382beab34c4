//! Vectorcade.
