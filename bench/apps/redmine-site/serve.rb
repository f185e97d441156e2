require './config/environment'
require 'rack/handler/webrick'

host, port = ARGV
Rack::Handler::WEBrick.run(Rails.application, Host: host, Port: port, AccessLog: [])
