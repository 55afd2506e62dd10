//! Accepts connections, serves the page, and passes WebSockets on.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY, X_CONTENT_TYPE_OPTIONS,
};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_tungstenite::tungstenite::protocol::WebSocketConfig;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};

use super::limits::{CONNECTIONS, CONNECTIONS_PER_ADDRESS, DOWNLOAD, GREETING, Share};
use super::{Server, Site, connection};
use crate::protocol::MAX_REQUEST_BYTES;

const MAX_HEAD_BYTES: usize = 16 << 10;

/// A connection's place within the limits.
pub(super) struct Pass {
    pub address: IpAddr,
    pub share: Option<Share>,
    _permit: OwnedSemaphorePermit,
}

pub(super) async fn listen(listener: TcpListener, server: Arc<Server>) {
    let permits = Arc::new(Semaphore::new(CONNECTIONS));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // The system is out of something, such as files. Those who are in play on.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let address = peer.ip();
        let share = server.connections.take(address, CONNECTIONS_PER_ADDRESS);
        if let (Some(_), Ok(_permit)) = (&share, Arc::clone(&permits).try_acquire_owned()) {
            tokio::spawn(serve(stream, Pass { address, share, _permit }, Arc::clone(&server)));
        }
    }
}

async fn serve(stream: TcpStream, pass: Pass, server: Arc<Server>) {
    // Each beat must go at once. If this fails, so will the first read.
    _ = stream.set_nodelay(true);
    let (peer, pass) = (pass.address.to_canonical(), Mutex::new(Some(pass)));
    let is_proxy = peer.is_loopback() || server.options.proxies.contains(&peer);
    let service = service_fn(|request: Request<Incoming>| {
        let mut pass = pass.lock().unwrap_or_else(PoisonError::into_inner);
        if let (Some(pass), Some(address)) =
            (&mut *pass, forwarded_for(&request).filter(|_| is_proxy))
        {
            pass.share = None;
            (pass.address, pass.share) =
                (address, server.connections.take(address, CONNECTIONS_PER_ADDRESS));
        }
        let is_let_in = pass.as_ref().is_some_and(|pass| pass.share.is_some());
        let is_socket = request.uri().path().starts_with("/room/")
            && hyper_tungstenite::is_upgrade_request(&request);
        let (pass, server) = (pass.take_if(|_| is_let_in && is_socket), &server);
        async move {
            Ok::<_, Infallible>(match pass {
                _ if !is_let_in => plain(StatusCode::TOO_MANY_REQUESTS, "Too many connections."),
                Some(pass) => upgrade(request, pass, server),
                None => page(&request, server.options.site.as_ref()).await,
            })
        }
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(GREETING).max_buf_size(MAX_HEAD_BYTES);
    _ = timeout(DOWNLOAD, http.serve_connection(TokioIo::new(stream), service).with_upgrades())
        .await;
}

/// The address that the nearest proxy saw. What comes before it is the client's own claim.
fn forwarded_for(request: &Request<Incoming>) -> Option<IpAddr> {
    let last = request.headers().get_all("x-forwarded-for").iter().next_back()?;
    last.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
}

fn upgrade(request: Request<Incoming>, pass: Pass, server: &Arc<Server>) -> Response<Full<Bytes>> {
    let most = Some(MAX_REQUEST_BYTES);
    let config = WebSocketConfig::default().max_message_size(most).max_frame_size(most);
    let config = config.read_buffer_size(512).write_buffer_size(0);
    let Ok((response, socket)) = hyper_tungstenite::upgrade(request, Some(config)) else {
        return plain(StatusCode::BAD_REQUEST, "This is not a WebSocket request.");
    };
    let server = Arc::clone(server);
    tokio::spawn(async move { connection::serve(socket.await.ok()?, pass, server).await });
    response.map(|_| Full::default())
}

async fn page(request: &Request<Incoming>, site: Option<&Site>) -> Response<Full<Bytes>> {
    let path = request.uri().path();
    let file = match site.map(|site| site.file(path)) {
        _ if ![Method::GET, Method::HEAD].contains(request.method()) => {
            return plain(StatusCode::METHOD_NOT_ALLOWED, "Only pages are served here.");
        }
        Some(Some(file)) => file,
        None if path == "/" => return plain(StatusCode::NOT_FOUND, Site::ADVICE),
        _ => return plain(StatusCode::NOT_FOUND, "Not found."),
    };
    let encodings = request.headers().get(ACCEPT_ENCODING).and_then(|it| it.to_str().ok());
    let takes_gzip = encodings.is_some_and(|it| it.split(',').any(|it| it.trim() == "gzip"));
    // The assets' folder is named after its contents.
    let keep =
        if path.starts_with("/assets-") { "max-age=31536000, immutable" } else { "no-cache" };
    let response = Response::builder()
        .header(CONTENT_TYPE, file.media_type)
        .header(X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(CACHE_CONTROL, keep)
        .header(VARY, "Accept-Encoding");
    let response = match if takes_gzip { file.gzipped().await.ok() } else { None } {
        Some(packed) => response.header(CONTENT_ENCODING, "gzip").body(packed.into()),
        None => response.body(file.bytes.clone().into()),
    };
    response.expect("the headers are fixed")
}

fn plain(status: StatusCode, text: &'static str) -> Response<Full<Bytes>> {
    let response =
        Response::builder().status(status).header(CONTENT_TYPE, "text/plain; charset=utf-8");
    response.body(text.into()).expect("the headers are fixed")
}
