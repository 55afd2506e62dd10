mod invitations;
mod network;
mod playing;
mod rooms;
mod serving;
mod tables;
